/** The table of what can come next, with what the model looked at and the temperature that bends it. */
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { counted, unitOf } from "../../format.js";
import { tokensView } from "./phrases.js";
import { shareView } from "./table.js";

/** @import { Scope } from "./phrases.js" */
/** @import { Column } from "./table.js" */
/** @typedef {{token: string | null, count: number, share: number, probability: number}} Next */

/**
 * @typedef {object} Continuations The reply of `next`.
 * @property {string} text
 * @property {string[]} words
 * @property {string} tokens
 * @property {number} temperature
 * @property {string[]} asked The context that n gives.
 * @property {boolean} asked_opening
 * @property {string[]} context The context that was used.
 * @property {boolean} opening
 * @property {boolean} backed_off
 * @property {string[]} unknown
 * @property {number} count
 * @property {number} choices
 * @property {Next[]} rows
 * @property {Next | null} rolled
 * @property {{depth: number, branches: number, branching: number}[]} levels
 */

const HOTTEST = 3;

/**
 * Each token, and its chance as a bar. Away from temperature 1, a mark on the bar keeps the counted share.
 * @param {Pick<Continuations, "temperature">} next
 * @param {Scope} scope
 * @param {(token: string | null) => void} [onPick]
 * @returns {Column<Next>[]}
 */
export function oddsColumns({ temperature }, scope, onPick) {
  /** @param {Next} row */
  const name = ({ token }) =>
    onPick
      ? html`<button type="button" class="button pick" @click=${() => onPick(token)}>${tokensView([token], scope)}</button>`
      : tokensView([token], scope);
  return [
    { label: `Next ${unitOf(scope.kind)}`, value: (row) => row.token, show: name },
    {
      label: "Probability",
      look: "broad",
      value: (row) => row.probability,
      show: (row) => shareView(row.probability, temperature === 1 ? undefined : row.share),
    },
  ];
}

/**
 * The row that was picked may be gone from the next table, and the keyboard's place with it.
 * @param {HTMLElement} host
 * @param {() => void} draw
 */
export function keepingFocus(host, draw) {
  const picked = host.querySelector(".pick:focus");
  draw();
  if (!picked || picked.isConnected) return;
  const heir = host.querySelector(".pick") ?? host.querySelector(".quilt .row > :last-child");
  /** @type {HTMLElement | null} */ (heir)?.focus({ preventScroll: true });
}

/**
 * What the model looked at, and how many choices that gave it.
 * @param {Continuations} next
 * @param {Scope} scope
 */
export function contextView(next, scope) {
  const { context, opening, count, choices } = next;
  const found = context.length
    ? html`The text has ${tokensView(context, scope, opening)} in ${counted(count, "place")}, with`
    : opening
      ? `The text has ${counted(count, "sentence")}, with`
      : `With nothing to look back at, there ${choices === 1 ? "is" : "are"}`;
  return html`${next.backed_off ? backoffView(next, scope) : nothing}
    <p class="finding">${found} <strong>${counted(choices, "choice")}</strong> for the
      ${opening && !context.length ? "first" : "next"} ${unitOf(scope.kind)}.</p>`;
}

/**
 * @param {Continuations} next
 * @param {Scope} scope
 */
function backoffView({ asked, asked_opening, context, unknown }, scope) {
  const dropped = tokensView(asked.slice(0, asked.length - context.length), scope, asked_opening);
  const lacks = unknown.map((word, at) => html`${at ? " or " : ""}${tokensView([word], scope)}`);
  return html`<p class="backoff"><span class="flag">backed off</span>
    ${lacks.length ? html`The text never has ${lacks}` : html`Nothing follows ${tokensView(asked, scope, asked_opening)} in the text`},
    so the model lets go of <del>${dropped}</del> and
    ${context.length ? html`looks only at ${tokensView(context, scope)}` : `goes by how common each ${unitOf(scope.kind)} is`}.</p>`;
}

/**
 * @param {number} temperature
 * @param {(temperature: number) => void} onTurn
 */
export function temperatureView(temperature, onTurn) {
  /** @param {Event} event */
  const turn = ({ target }) => onTurn(/** @type {HTMLInputElement} */ (target).valueAsNumber);
  return html`<div class="temperature">
    <label><span>Temperature</span>
      <input type="range" min="0" max=${Math.max(HOTTEST, temperature)} step="0.1"
        .value=${live(String(temperature))} @input=${turn}></label>
    <b>${temperature}</b>
    <span class="hint">${effectOf(temperature)}</span>
  </div>`;
}

/** @param {number} temperature */
function effectOf(temperature) {
  if (temperature === 1) return "At 1, each chance is just as it was counted.";
  const effect = temperature > 1 ? "Hot: the chances even out." : "Cold: the favourite gains.";
  return `${temperature ? effect : "The favourite always wins."} The marks show the chances as counted.`;
}
