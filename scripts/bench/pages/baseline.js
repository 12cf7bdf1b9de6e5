/** The page that one would write first: a worker with stock Pyodide, micropip, markovify and a novel. */
new Worker("baseline-worker.js", { type: "module" }).onmessage = ({ data }) => {
  const sentence = /** @type {HTMLElement} */ (document.querySelector("#sentence"));
  sentence.textContent = data;
  sentence.dataset.sentence = "live";
};
