/** `npm run smoke`: a live sentence in Firefox and in WebKit, on the site, in a post, and with the server gone. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import sirv from "sirv";
import { firefox, until, webkit } from "./browsers.js";

const WIDGET = `document.querySelector("word-quilt")?.shadowRoot`;
const KEPT = `document.querySelector("[data-id=moby-dick] .kept")?.textContent`;

for (const launch of [firefox, webkit]) {
  test(launch.name, async (t) => {
    const files = sirv(String(process.env.WORDQUILT_SITE), { dev: true });
    const site = await serve(t, (request, response) =>
      files(request, response.setHeader("Access-Control-Allow-Origin", "*")),
    );
    const blog = await serve(t, (_, response) => {
      const { origin } = new URL(site.url);
      const policy = `default-src 'self'; script-src ${origin} 'wasm-unsafe-eval'; worker-src blob: ${origin}; connect-src ${origin}`;
      response.writeHead(200, { "Content-Type": "text/html", "Content-Security-Policy": policy });
      response.end(`<!doctype html><script type="module" src="${site.url}embed.js"></script>
        <word-quilt corpus="moby-dick" n="3" seed="7"></word-quilt>`);
    });
    const browser = await launch();
    t.after(browser.close);
    t.diagnostic(browser.version);

    /**
     * @param {string} root
     * @param {string} origin
     * @returns {Promise<string>}
     */
    const sentence = (root, origin) =>
      until(async () => {
        const failure = await browser.evaluate(`${root}?.querySelector(".failure")?.textContent`);
        assert.ok(!failure, failure);
        return browser.evaluate(`${root}?.querySelector("[data-sentence=${origin}]")?.textContent`);
      }, `a ${origin} sentence`);
    const address = `${site.url}#corpus=moby-dick&n=3&seed=7`;
    let onSite = "";

    await t.test("the site", async () => {
      await browser.open(address);
      onSite = await sentence("document", "live");
      assert.match(onSite, /\w+ \w+/);
    });

    await t.test("the widget on another origin writes the same sentence", async () => {
      await browser.open(blog.url);
      await sentence(WIDGET, "sample");
      await browser.evaluate(`${WIDGET}.querySelector("button").click()`);
      assert.equal(await sentence(WIDGET, "live"), onSite);
    });

    await t.test("the site with its server stopped", async () => {
      await browser.open(address);
      await sentence("document", "live");
      await browser.evaluate(`location.hash = "view=texts"`);
      await until(() => browser.evaluate(KEPT), "the site to be kept");
      site.stop();
      await browser.open("about:blank");
      await browser.open(address);
      assert.equal(await sentence("document", "live"), onSite);
    });
  });
}

/**
 * @param {import("node:test").TestContext} t
 * @param {import("node:http").RequestListener} answer
 */
async function serve(t, answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { url: `http://127.0.0.1:${port}/`, stop };
}
