/** Firefox and WebKit behind one small interface. Playwright drives neither as Debian builds them. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { findProgram } from "../../scripts/setup.js";

/**
 * @typedef {object} Browser
 * @property {string} version
 * @property {(url: string) => Promise<unknown>} open
 * @property {(expression: string) => Promise<any>} evaluate
 * @property {() => Promise<unknown>} close
 */

const PATIENCE_MS = 120_000;

/**
 * @param {string} downloads The folder to save files in.
 * @returns {Promise<Browser>}
 */
export async function firefox(downloads) {
  const executablePath = program("WORDQUILT_FIREFOX", "firefox-esr", "firefox-esr", "firefox");
  const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": downloads };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox,
    timeout: PATIENCE_MS,
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    open: (url) => page.goto(url, { timeout: PATIENCE_MS }),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

/**
 * @param {string} downloads The folder to save files in.
 * @returns {Promise<Browser>}
 */
export async function webkit(downloads) {
  writeFileSync(join(downloads, "user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
  const env = { ...process.env, XDG_CONFIG_HOME: downloads };
  const port = await freePort();
  const driver = [
    program("WORDQUILT_WEBKIT_DRIVER", "webkit2gtk-driver", "WebKitWebDriver"),
    `--port=${port}`,
  ];
  const [command, ...args] = process.env.DISPLAY
    ? driver
    : [program("WORDQUILT_XVFB", "xvfb", "xvfb-run"), "-a", ...driver];
  // A process group of its own, so that the screen and the browser end with it.
  const group = -Number(spawn(command, args, { detached: true, stdio: "ignore", env }).pid);
  const stop = () => process.kill(group);
  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.message || value.error}`);
    return value;
  };
  try {
    await until(() => call("GET", "/status").catch(() => null), "WebKit's driver to start");
    const { sessionId, capabilities } = await call("POST", "/session", { capabilities: {} });
    const session = `/session/${sessionId}`;
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      open: (url) => call("POST", `${session}/url`, { url }),
      evaluate: (expression) =>
        call("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      close: () => call("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

/**
 * @template T
 * @param {() => Promise<T>} look
 * @param {string} what
 */
export async function until(look, what) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/**
 * @param {string} setting
 * @param {string} debianPackage
 * @param {...string} names
 */
function program(setting, debianPackage, ...names) {
  const path = process.env[setting] || findProgram(names);
  if (!path) throw new Error(`${names[0]} is not on PATH. Install ${debianPackage}, or set ${setting}.`);
  return path;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}
