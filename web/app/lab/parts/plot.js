/** Draws a chart with Observable Plot. Series differ in their symbol as well as their colour. */
import { dot, line, plot, rectY, ruleX } from "@observablehq/plot";
import { percent, rounded } from "../../format.js";

/** @import { Axis, Drawing } from "./chart.js" */

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });
const HEIGHT = 260;
const COLOURS = [1, 0, 2, 3, 4, 5].map((number) => `var(--patch-${number})`);

/**
 * @param {Drawing} drawing
 * @param {number} width
 */
export function draw({ form, x, y, points }, width) {
  const domain = [...new Set(points.map(({ series = "" }) => series))];
  /** @param {Drawing["points"][number]} point */
  const series = (point) => point.series ?? "";
  const place = { x: "x", y: "y", stroke: series };
  const marks = {
    bars: () => [rectY(points, { x1: "x", x2: "until", y: "y", fill: series, insetRight: 1 })],
    line: () => [line(points, { ...place, strokeWidth: 2, strokeLinecap: "round" })],
    dots: () => [
      line(points, { ...place, sort: "x" }),
      ruleX(points, {
        x: "x",
        y1: ({ y, error = 0 }) => y - error,
        y2: ({ y, error = 0 }) => y + error,
        stroke: series,
      }),
      dot(points, { x: "x", y: "y", fill: series, symbol: series, r: 3.5 }),
    ],
  }[form]();
  const [across, up] = [points.map((point) => point.x), points.map((point) => point.y)];
  const chart = plot({
    width,
    height: form === "bars" ? HEIGHT * 0.6 : HEIGHT,
    marginLeft: 52,
    marginTop: 30,
    marginBottom: 44,
    style: { fontSize: "12px", fontFamily: "inherit" },
    x: { ...scaleOf(x, across, width / 80), labelAnchor: "center", inset: form === "bars" ? 0 : 10 },
    y: { ...scaleOf(y, up, form === "bars" ? 3 : 5), grid: true, zero: y.scale !== "log" },
    color: { domain, range: COLOURS },
    symbol: form === "dots" ? { domain, legend: domain.length > 1 } : undefined,
    marks,
  });
  chart.setAttribute("aria-hidden", "true");
  return chart;
}

/**
 * @param {Axis} axis
 * @param {number[]} values
 * @param {number} room For how many ticks.
 * @returns {import("@observablehq/plot").ScaleOptions}
 */
function scaleOf({ label, scale }, values, room) {
  const named = { label, labelArrow: /** @type {const} */ ("none") };
  if (scale === "share") return { ...named, ticks: room, tickFormat: percent, nice: true };
  const distinct = [...new Set(values)];
  const [least, most] = [Math.min(...distinct), Math.max(...distinct)];
  if (scale === "log") {
    const steps = most / least < 300 ? [1, 3] : [1];
    const round = Array.from({ length: 10 }, (_, power) => steps.map((step) => step * 10 ** power)).flat();
    const ticks = round.filter((tick) => least <= tick && tick <= most);
    return { ...named, type: "log", ticks: ticks.length > 1 ? ticks : distinct, tickFormat: COMPACT.format };
  }
  if (scale === "order" && distinct.length <= 12) return { ...named, ticks: distinct, tickFormat: rounded };
  return { ...named, ticks: Math.min(room, most), tickFormat: rounded };
}
