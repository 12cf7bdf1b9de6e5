const base = new URL(".", location.href).href;
const text = fetch("novel.txt").then((response) => response.text());
const wheels = fetch("wheels.json").then((response) => response.json());
const { loadPyodide } = await import(`${base}pyodide/pyodide.mjs`);
const pyodide = await loadPyodide();
const [micropip, ...others] = (await wheels).map((/** @type {string} */ name) => base + name);
await pyodide.loadPackage(micropip);
await pyodide.pyimport("micropip").install.callKwargs(pyodide.toPy(others), { deps: false });
postMessage(
  pyodide
    .pyimport("markovify")
    .Text(await text)
    .make_sentence.callKwargs({ tries: 100 }),
);

export {};
