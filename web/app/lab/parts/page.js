/** What every view of the lab has: the tabs, its two sentences, and its twin command. */
import { html } from "lit";
import { currentState, link, stateOfTab } from "../../navigation.js";
import { GROUPS, PAGES } from "../contents.js";
import "./full-link.js";
import "./twin.js";

/**
 * @param {string} name
 * @param {import("./inquiry.js").Inquiry<any>[]} inquiries Their requests are shown as commands.
 * @param {unknown} body
 */
export function pageView(name, inquiries, body) {
  return html`<div class="lab" data-view=${name}>
    ${tabsView(name)}
    <h2>${PAGES[name].title}</h2>
    <p class="about">${PAGES[name].about}</p>
    ${body}
    <wq-full-link .state=${currentState()}></wq-full-link>
    <wq-twin .requests=${inquiries.flatMap((inquiry) => inquiry.requests)}></wq-twin>
  </div>`;
}

/** @param {string} name */
function tabsView(name) {
  const groups = GROUPS.map(
    ({ title, pages }) => html`<div role="group" aria-label=${title}>
      <span aria-hidden="true">${title}</span>
      <div>${pages.map((view) => link(stateOfTab(view), PAGES[view].title, { isCurrent: view === name }))}</div>
    </div>`,
  );
  return html`<nav class="tabs" aria-label="Lab">${groups}</nav>`;
}

/**
 * A few figures, large, each over its name.
 * @param {Record<string, unknown>} figures
 */
export function figuresView(figures) {
  const items = Object.entries(figures).map(
    ([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`,
  );
  return html`<dl class="figures">${items}</dl>`;
}
