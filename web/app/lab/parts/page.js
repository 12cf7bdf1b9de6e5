/** What every view of the lab has: the tabs, its two sentences, and its twin command. */
import { html } from "lit";
import { link } from "../../navigation.js";
import { views } from "../../views.js";
import { CONTENTS } from "../contents.js";
import "./twin.js";

/**
 * @param {string} name
 * @param {import("./inquiry.js").Inquiry<any>[]} inquiries Their requests are shown as commands.
 * @param {unknown} body
 */
export function pageView(name, inquiries, body) {
  const tabs = Object.keys(CONTENTS).map((view) =>
    link({ view }, views[view].title, { isCurrent: view === name }),
  );
  return html`<div class="lab" data-view=${name}>
    <nav aria-label="Lab">${tabs}</nav>
    <h2>${views[name].title}</h2>
    <p class="about">${CONTENTS[name]}</p>
    ${body}
    <wq-twin .requests=${inquiries.flatMap((inquiry) => inquiry.requests)}></wq-twin>
  </div>`;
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
