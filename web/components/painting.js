/** The strokes of a picture. Each paints on a canvas at the place where the browser has laid something out. */

/** @typedef {CanvasRenderingContext2D} Pen */

/**
 * Paper, and on it a cloth with a running stitch for a hem.
 * @param {Pen} pen
 * @param {Element} card
 */
export function paintCloth(pen, card) {
  const { x, y, width, height } = card.getBoundingClientRect();
  const colour = (/** @type {string} */ name) => getComputedStyle(card).getPropertyValue(name);
  // The border is a row of patches, as on a quilt.
  const [across, down] = [Math.round(width / 40), Math.round(height / 40)];
  for (let column = 0; column < across; column++) {
    for (let row = 0; row < down; row++) {
      pen.fillStyle = colour(`--patch-${(column + 2 * row) % 5}`);
      pen.fillRect(
        x + (column * width) / across,
        y + (row * height) / down,
        width / across + 1,
        height / down + 1,
      );
    }
  }
  const outline = (/** @type {number} */ inset) => {
    pen.beginPath();
    pen.roundRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, 20 - inset);
  };
  outline(8);
  pen.fillStyle = colour("--card");
  pen.fill();
  outline(15);
  Object.assign(pen, { strokeStyle: colour("--rule"), lineWidth: 1.5 });
  pen.setLineDash([6, 4]);
  pen.stroke();
  pen.setLineDash([]);
}

/**
 * An element's text, a whole line at a time, so that letters join as they do on the page.
 * @param {Pen} pen
 * @param {Element} element
 */
export function paintText(pen, element) {
  const { fontWeight, fontSize, fontFamily, color, direction } = getComputedStyle(element);
  pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  Object.assign(pen, { fillStyle: color, direction, textAlign: "left", textBaseline: "alphabetic" });
  const ascent = pen.measureText("x").fontBoundingBoxAscent;
  for (const { text, left, right, top } of linesOf(element))
    pen.fillText(text.trim(), left, top + ascent, right - left);
}

/**
 * @param {Pen} pen
 * @param {Element} element
 */
export function paintBadge(pen, element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  pen.fillStyle = getComputedStyle(element).backgroundColor;
  pen.beginPath();
  pen.roundRect(x, y, width, height, 4);
  pen.fill();
}

/**
 * @param {Pen} pen
 * @param {DOMRect} words
 * @param {number} size Of their type.
 * @param {string} colour
 */
export function paintThread(pen, words, size, colour) {
  pen.fillStyle = colour;
  pen.fillRect(words.left, words.bottom - 0.05 * size, words.width, 0.09 * size);
}

/**
 * Slanting stitches, in two colours by turns.
 * @param {Pen} pen
 * @param {DOMRect} words
 * @param {number} size Of their type.
 * @param {string[]} colours
 */
export function paintStitches(pen, words, size, colours) {
  const count = Math.max(2, Math.round(words.width / (0.22 * size)));
  Object.assign(pen, { lineWidth: 0.085 * size, lineCap: "round" });
  for (let stitch = 0; stitch < count; stitch++) {
    const x = words.left + ((stitch + 0.5) * words.width) / count;
    pen.strokeStyle = colours[stitch % 2];
    pen.beginPath();
    pen.moveTo(x - 0.04 * size, words.bottom + 0.07 * size);
    pen.lineTo(x + 0.04 * size, words.bottom - 0.09 * size);
    pen.stroke();
  }
}

/**
 * Where some characters of an element's one text lie: a rectangle for each line and direction.
 * @param {Element} element
 * @param {number} start
 * @param {number} end
 */
export function rectsOf(element, start, end) {
  const [text] = [...element.childNodes].filter((node) => node instanceof Text);
  const range = new Range();
  range.setStart(text, start);
  range.setEnd(text, end);
  return [...range.getClientRects()].filter(({ width }) => width > 0);
}

/**
 * An element's text, as the browser has broken it.
 * @param {Element} element
 */
function linesOf(element) {
  /** @type {{text: string, left: number, right: number, top: number}[]} */
  const lines = [];
  let offset = 0;
  for (const character of element.textContent ?? "") {
    const [rect] = character.trim() ? rectsOf(element, offset, offset + character.length) : [];
    offset += character.length;
    let line = lines.at(-1);
    if (rect && (!line || rect.top > line.top + rect.height / 2)) {
      line = { text: "", left: rect.left, right: rect.right, top: rect.top };
      lines.push(line);
    }
    if (!line) continue;
    line.text += character;
    line.left = Math.min(line.left, rect?.left ?? line.left);
    line.right = Math.max(line.right, rect?.right ?? line.right);
  }
  return lines;
}
