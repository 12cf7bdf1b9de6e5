/** Perplexity by n, on sentences that were held out. */
import { html, nothing } from "lit";
import { counted, rounded, unitOf, whole } from "../format.js";
import { chartView } from "./parts/chart.js";
import { numberColumn, tableView } from "./parts/table.js";

/** @typedef {{n: number, perplexity: number | null, zeros: number}} Perplexity */
/** @typedef {{smoothing: string, tokens: string, learnt: number, predictions: number, vocabulary: number, unseen: number, rows: Perplexity[]}} HeldOut */

/** @param {HeldOut} heldOut */
export function heldOutView({ smoothing, tokens, learnt, predictions, vocabulary, unseen, rows }) {
  const unit = unitOf(tokens);
  const points = rows.flatMap(({ n, perplexity }) => (perplexity === null ? [] : { x: n, y: perplexity }));
  return html`
    <p>A fair test uses sentences that the model has not read. Some were held out, evenly through the text, and the
      model learnt the other ${counted(learnt, unit)}, a vocabulary of ${whole(vocabulary)}. It then made
      ${counted(predictions, "prediction")}, and met ${counted(unseen, `unseen ${unit}`)}.
      ${smoothing === "interpolated" ? "Each order’s weights were fitted without them." : nothing}</p>
    ${
      points.length > 1
        ? chartView("Perplexity on the held-out sentences. Lower is better.", {
            form: "dots",
            x: { label: "Order, n", scale: "order" },
            y: { label: "Perplexity" },
            points,
          })
        : nothing
    }
    ${tableView({
      title: "Held-out perplexity",
      rows,
      columns: [
        numberColumn("n", (row) => row.n),
        {
          ...numberColumn("Perplexity", (row) => row.perplexity, rounded),
          value: (row) => row.perplexity ?? Infinity,
        },
        numberColumn("Probabilities of 0", (row) => row.zeros),
      ],
    })}`;
}
