/** What every view of the lab has: the tabs, its two sentences, and its twin command. */
import { html } from "lit";
import { currentState, link, stateOfTab } from "../../navigation.js";
import { GROUPS, PAGES } from "../contents.js";
import "./full-link.js";
import { ifOffered } from "./offered.js";
import "./twin.js";

/**
 * @param {string} name
 * @param {import("./inquiry.js").Inquiry<any>[]} inquiries Their requests are shown as commands.
 * @param {unknown} body
 */
export function pageView(name, inquiries, body) {
  return html`<div class="lab" data-view=${name}>
    ${tabsView(name)}
    <div class="heading">
      <h2>${PAGES[name].title}</h2>
      <button type="button" class="button pages" popovertarget="lab-tabs">Pages</button>
      <wq-full-link .state=${currentState()}></wq-full-link>
    </div>
    <p class="about">${PAGES[name].about}</p>
    ${body}
    <wq-twin .requests=${inquiries.flatMap((inquiry) => inquiry.requests)}></wq-twin>
  </div>`;
}

/**
 * On a phone the tabs are a popover, and on a wider screen the styles keep them on the page.
 * @param {string} name
 */
function tabsView(name) {
  /** @param {string} view */
  const tab = (view) =>
    ifOffered(view, link(stateOfTab(view), PAGES[view].title, { isCurrent: view === name }));
  const groups = GROUPS.map(({ title, pages }) => groupView(title, pages.map(tab)));
  /** @param {Event} event */
  const close = ({ currentTarget }) => /** @type {HTMLElement} */ (currentTarget).hidePopover();
  return html`<nav class="tabs" id="lab-tabs" aria-label="Lab" popover @click=${close}
    >${groupView("Start here", link(stateOfTab("lesson"), "Lesson"))}${groups}</nav>`;
}

/**
 * @param {string} title
 * @param {unknown} tabs
 */
function groupView(title, tabs) {
  return html`<div role="group" aria-label=${title}><span aria-hidden="true">${title}</span><div>${tabs}</div></div>`;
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
