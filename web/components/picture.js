/**
 * A sentence or a poem as a picture, with its stitches and sources.
 * The browser lays the card out unseen, so lines break and run as they should in any script. It is then
 * traced on to a canvas, since a browser will not hand over a picture of an element.
 */
import { html, nothing, render } from "lit";
import { paintBadge, paintCloth, paintStitches, paintText, paintThread, rectsOf } from "./painting.js";
import { colourOf } from "./sentence.js";

/** @import { Sentence } from "../runtime/types.js" */

/**
 * @typedef {object} Subject
 * @property {Pick<Sentence, "pieces" | "patches">[]} lines One for a sentence. An empty one parts two stanzas.
 * @property {{title: string, author?: string}[]} texts What it was sewn from: several for a blend.
 * @property {string} [heading]
 * @property {string} [language]
 * @property {string} [site] Where to make another.
 */

/** @typedef {{colour: number, number?: number}} Mark What ties a patch to its line among the sources. */

/** The sizes of type to try, in pixels of the card. */
const SIZES = [34, 30, 27, 24, 21, 19, 17, 15];
const TALLEST_PROSE = 260;
const MOST_LISTED = 5;
/** A canvas stays blank beyond these, on an iPhone first. */
const MOST_PIXELS = 16e6;
const MOST_HEIGHT = 16_000;

/**
 * A PNG, 1200 pixels wide and as tall as its words need.
 * @param {Subject} subject
 * @returns {Promise<Blob>}
 */
export async function drawPicture(subject) {
  const card = document.body.appendChild(document.createElement("div"));
  card.className = "picture";
  try {
    const { sources, marks } = legendOf(subject);
    render(cardView(subject, sources), card);
    await document.fonts.load(`1em ${getComputedStyle(card).getPropertyValue("--book")}`).catch(() => {});
    fit(card);
    const canvas = painted(card, subject, marks);
    return await new Promise((resolve, reject) =>
      canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the picture is too large")))),
    );
  } finally {
    card.remove();
  }
}

/**
 * The lines that name the sources, and each patch's mark. A blend lists its texts, a few patches are listed
 * one by one, and many are only counted.
 * @param {Subject} subject
 * @returns {{sources: (Partial<Mark> & {name: string})[], marks: Mark[]}}
 */
function legendOf({ lines, texts }) {
  const patches = lines.flatMap((line) => line.patches);
  const names = texts.map(({ title, author }) => [isolated(title), author].filter(Boolean).join(" · "));
  if (texts.length > 1) {
    const marks = patches.map((patch, i) => ({
      colour: colourOf(patch, i, names),
      number: patch.source + 1,
    }));
    const sources = names.flatMap((name, i) => {
      const mark = marks.find(({ number }) => number === i + 1);
      return mark ? { ...mark, name } : [];
    });
    return { sources, marks };
  }
  const isListed = patches.length <= MOST_LISTED && new Set(patches.map(({ title }) => title)).size > 1;
  const marks = patches.map((patch, i) => ({
    colour: colourOf(patch, i),
    ...(isListed && { number: i + 1 }),
  }));
  const listed = isListed ? patches.map(({ title }, i) => ({ ...marks[i], name: isolated(title) })) : [];
  return { sources: [{ name: `Sewn from ${names[0]}` }, ...listed], marks };
}

/**
 * So that a right-to-left title does not turn the words around it.
 * @param {string} title
 */
function isolated(title) {
  return `\u2068${title}\u2069`;
}

/**
 * @param {Subject} subject
 * @param {ReturnType<typeof legendOf>["sources"]} sources
 */
function cardView({ lines, heading, language, site }, sources) {
  return html`${heading ? html`<p class="picture-heading">${heading}</p>` : nothing}
    <div class="picture-lines" dir="auto" lang=${language ?? nothing}>
      ${lines.map(({ pieces }) => html`<p .textContent=${pieces.join("")}></p>`)}
    </div>
    ${sources.map(
      ({ name, colour, number }) => html`<div class="picture-source">
        ${number ? html`<b class="patch-${colour}">${number}</b>` : nothing}<p>${name}</p>
      </div>`,
    )}
    <div class="picture-maker"><p>Wordquilt</p><p>${site}</p></div>`;
}

/**
 * Set the largest type at which a sentence is not too tall, or no line of a poem is broken.
 * @param {HTMLElement} card
 */
function fit(card) {
  const block = /** @type {HTMLElement} */ (card.querySelector(".picture-lines"));
  const lines = [...block.children];
  for (const size of SIZES) {
    block.style.fontSize = `${size}px`;
    const tallest =
      lines.length > 1 ? 1.5 * Number.parseFloat(getComputedStyle(block).lineHeight) : TALLEST_PROSE;
    if (lines.every((line) => line.clientHeight <= tallest)) return;
  }
}

/**
 * @param {HTMLElement} card
 * @param {Subject} subject
 * @param {Mark[]} marks
 */
function painted(card, { lines, language = "" }, marks) {
  const box = card.getBoundingClientRect();
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (box.width * box.height)), MOST_HEIGHT / box.height);
  // In the page, and with a language, it chooses the same fonts as the card did.
  const canvas = card.appendChild(document.createElement("canvas"));
  Object.assign(canvas, { width: scale * box.width, height: scale * box.height, lang: language });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(scale, scale);
  pen.translate(-box.left, -box.top);
  paintCloth(pen, card);
  const left = [...marks];
  card.querySelectorAll(".picture-lines p").forEach((element, i) => {
    paintPatches(pen, element, lines[i], left.splice(0, lines[i].patches.length));
  });
  for (const element of card.querySelectorAll("b")) paintBadge(pen, element);
  for (const element of card.querySelectorAll("p, b")) paintText(pen, element);
  return canvas;
}

/**
 * Underline each stretch of words that has one patch, and stitch those that two share.
 * @param {CanvasRenderingContext2D} pen
 * @param {Element} element
 * @param {Subject["lines"][number]} line
 * @param {Mark[]} marks
 */
function paintPatches(pen, element, { pieces, patches }, marks) {
  const style = getComputedStyle(element);
  const size = Number.parseFloat(style.fontSize);
  const cuts = [...new Set(patches.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  const offset = (/** @type {number} */ word) => pieces.slice(0, word).join("").length;
  const colour = (/** @type {number} */ i) => style.getPropertyValue(`--patch-${marks[i].colour}`);
  cuts.slice(0, -1).forEach((cut, at) => {
    const here = patches.flatMap(({ start, end }, i) => (start <= cut && cut < end ? i : []));
    if (!here.length) return;
    const last = here[here.length - 1];
    const rects = rectsOf(element, offset(cut), offset(cuts[at + 1]));
    for (const rect of rects) {
      if (here.length > 1) paintStitches(pen, rect, size, [colour(here[0]), colour(last)]);
      else paintThread(pen, rect, size, colour(last));
    }
    const { number } = marks[last];
    if (!number || patches[last].start !== cut || !rects.length) return;
    const isReversed = style.direction === "rtl";
    pen.font = `600 ${Math.max(8, 0.34 * size)}px ${style.getPropertyValue("--plain")}`;
    Object.assign(pen, {
      fillStyle: colour(last),
      textAlign: isReversed ? "right" : "left",
      textBaseline: "top",
    });
    pen.fillText(String(number), isReversed ? rects[0].right : rects[0].left, rects[0].bottom + 0.14 * size);
  });
}
