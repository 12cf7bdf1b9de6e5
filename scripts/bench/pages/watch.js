/** Runs before a page's own scripts, and notes when its sentences appear. */
{
  const times = { origin: performance.timeOrigin / 1000, sample: 0, live: 0 };
  const current = () => /** @type {HTMLElement | null} */ (document.querySelector("[data-sentence]"));
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  let changed = () => {};

  new MutationObserver(() => {
    const kind = current()?.dataset.sentence;
    if (kind === "sample" || kind === "live") times[kind] ||= performance.now() / 1000;
    changed();
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

  /**
   * The milliseconds from each click on Generate to the frame after its sentence.
   * @param {number} count
   */
  const clicks = async (count) => {
    const taken = [];
    while (taken.length < count) {
      const before = current()?.textContent;
      const buttons = [...document.querySelectorAll("button")];
      const start = performance.now();
      await new Promise((resolve) => {
        changed = () => current()?.textContent !== before && resolve(null);
        buttons.find((button) => button.textContent?.trim() === "Generate")?.click();
      });
      await painted();
      taken.push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return taken;
  };

  /**
   * The milliseconds from a change of address to the frame after a lab view's answer.
   * @param {string} view
   * @param {string} state
   */
  const lab = async (view, state) => {
    const start = performance.now();
    location.hash = `view=${view}&${state}`;
    await new Promise((resolve) => addEventListener("hashchange", () => setTimeout(resolve), { once: true }));
    await new Promise((resolve) => {
      changed = () =>
        document.querySelector(`[data-view=${view}] .inquiry`)?.ariaBusy === "false" && resolve(null);
      changed();
    });
    await painted();
    return performance.now() - start;
  };

  /** The seconds from a press on a widget's Generate to its first live sentence. */
  const press = async () => {
    const root = document.querySelector("word-quilt")?.shadowRoot;
    const start = performance.now();
    root?.querySelector("button")?.click();
    while (!root?.querySelector("[data-sentence=live]")) await painted();
    return (performance.now() - start) / 1000;
  };
  Object.assign(globalThis, { watch: { times, clicks, lab, press } });
}
