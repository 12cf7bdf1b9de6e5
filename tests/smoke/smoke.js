/**
 * `npm run smoke`, in Firefox and in WebKit: a live sentence on the site, in a post and with the server gone,
 * and a text of one's own that is added, found again after a reload, and exported.
 */
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import sirv from "sirv";
import { firefox, until, webkit } from "./browsers.js";

const WIDGET = `document.querySelector("word-quilt")?.shadowRoot`;
const CHOOSER = `document.querySelector("wq-view-add input[type=file]")`;
const KEPT = `document.querySelector("[data-id=moby-dick] .kept")?.textContent`;
const OWN_TEXT = ["red fox", "old otter", "grey heron"]
  .flatMap((who) =>
    ["ran to the mill", "came to the weir"].map((what) => `The ${who} ${what} on ${who.length} legs.`),
  )
  .join(" ");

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
    const downloads = mkdtempSync(join(tmpdir(), "wordquilt-smoke-"));
    const browser = await launch(downloads);
    t.after(browser.close);
    t.after(() => rmSync(downloads, { recursive: true, force: true }));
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
    /** @param {string} label */
    const press = async (label) => {
      const button = `[...document.querySelectorAll("button")].find((it) => it.textContent.trim() === "${label}")`;
      await until(() => browser.evaluate(`Boolean(${button})`), `the button ${label}`);
      await browser.evaluate(`${button}.click()`);
    };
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

    await t.test("a file is added, and is still there after a reload", async () => {
      await browser.open(`${site.url}#view=add`);
      await until(() => browser.evaluate(`Boolean(${CHOOSER})`), "the file chooser");
      await browser.evaluate(`(() => {
        const chosen = new DataTransfer();
        chosen.items.add(new File([${JSON.stringify(OWN_TEXT)}], "river.md"));
        Object.assign(${CHOOSER}, { files: chosen.files }).dispatchEvent(new Event("change"));
      })()`);
      await press("Write from this text");
      const written = await sentence("document", "live");
      assert.match(written, /^The .* legs\.$/);
      const own = await browser.evaluate("location.href");
      await browser.open("about:blank");
      await browser.open(own);
      assert.equal(await sentence("document", "live"), written);
    });

    await t.test("its export is downloaded", async () => {
      await browser.evaluate(`location.hash = "view=texts"`);
      await press("Export all");
      const zip = join(downloads, "wordquilt-saved.zip");
      await until(async () => statSync(zip, { throwIfNoEntry: false })?.size, "the download");
      const members = Object.values(unzipSync(readFileSync(zip)));
      assert.ok(members.some((bytes) => strFromU8(bytes) === OWN_TEXT));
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
