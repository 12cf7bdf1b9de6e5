/** The sliders for each text's share of a blend. Two texts have one between them. */
import { html, nothing } from "lit";
import { sourcesOf } from "../library.js";

/** @param {import("../navigation.js").State} state */
export function blendControls({ corpus, weights = "" }) {
  const titles = sourcesOf(corpus);
  if (!titles) return nothing;
  const given = weights.split(",").map(Number);
  const shares = titles.map((_, i) => (weights ? given[i] || 0 : 1));
  const total = shares.reduce((sum, share) => sum + share) || 1;
  const percents = shares.map((share) => Math.round((100 * share) / total));
  const names = titles.map((title, i) => html`<span><bdi>${title}</bdi> · ${percents[i]}%</span>`);
  if (titles.length === 2) {
    return html`<label class="blend pair">
      ${names}<input type="range" name="share" min="0" max="100" .value=${String(percents[1])}>
    </label>`;
  }
  // Weights are ratios, so small ones from an address are spread over the slider.
  const scale = Math.max(...shares) <= 1 ? 50 : Math.min(1, 100 / Math.max(...shares));
  return html`<div class="fields blend">
    ${shares.map(
      (share, i) => html`<label class="field patch-${i % 6}">
        ${names[i]}<input type="range" name="weights" min="0" max="100" .value=${String(share * scale)}>
      </label>`,
    )}
  </div>`;
}

/**
 * What the sliders say, for the address. Equal shares are the default, and are left out.
 * @param {string | undefined} share The second text's, of a pair.
 * @param {string} weights Otherwise each text's, with commas.
 */
export function weightsIn(share, weights) {
  const each = share === undefined ? weights.split(",").map(Number) : [100 - Number(share), Number(share)];
  return each.every((weight) => weight > 0 && weight === each[0]) ? null : each;
}
