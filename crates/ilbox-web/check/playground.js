// Serves the built playground as a plain host would, and works its controls.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { deflateSync } from "node:zlib";

import { folder, repository, text, visit } from "../../ilbox-tools/page-check/browser.js";
import { site } from "./module.js";

export { repository, text };

/** @typedef {import("../../ilbox-tools/page-check/browser.js").Page} Page */
/** @typedef {import("../../ilbox-tools/page-check/browser.js").Frame} Frame */

/** @type {Record<string, string>} It knows no other type, and compresses nothing. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const PREFIX = "/some/folder/";

/** @type {{ path: string, bytes: number }[]} What the present visit has asked for. */
export const served = [];

const server = createServer((request, response) => {
  const path = String(request.url).slice(PREFIX.length) || "index.html";
  const body = existsSync(join(site, path)) ? readFileSync(join(site, path)) : undefined;
  served.push({ path, bytes: body?.length ?? 0 });
  response.writeHead(body ? 200 : 404, {
    "content-type": TYPES[extname(path)] ?? "application/octet-stream",
  });
  response.end(body);
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());
export const address = `http://127.0.0.1:${/** @type {{ port: number }} */ (server.address()).port}${PREFIX}`;

/**
 * @param {(page: Page) => Promise<void>} use It starts once the first lesson has run.
 * @param {"chrome" | "firefox"} [browser]
 * @returns {Promise<void>}
 */
export function withPlayground(use, browser) {
  served.length = 0;
  return visit(address, (page) => until(page, "#status", /exit code/).then(() => use(page)), browser);
}

/**
 * Waits for an element's text to match.
 * @param {Page | Frame} page
 * @param {string} selector
 * @param {RegExp} pattern
 * @returns {Promise<void>}
 */
export async function until(page, selector, pattern) {
  /** @type {(selector: string, source: string) => boolean} */
  const matches = (selector, source) =>
    RegExp(source).test(document.querySelector(selector)?.textContent ?? "");
  await page
    .waitForFunction(matches, { polling: 20, timeout: 90_000 }, selector, pattern.source)
    .catch(async () => assert.match(await text(page, selector), pattern));
}

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
export async function idle(page) {
  await page.waitForSelector('#results[aria-busy="false"]', { timeout: 90_000 });
}

/**
 * @param {Page} page
 * @param {Parameters<Page["keyboard"]["press"]>[0]} key
 * @returns {Promise<void>}
 */
export async function pressWithControl(page, key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

/**
 * Pastes a program over the editor's.
 * @param {Page} page
 * @param {string} program
 * @returns {Promise<void>}
 */
export async function write(page, program) {
  await page.focus(".cm-content");
  await pressWithControl(page, "a");
  await page.keyboard.sendCharacter(program);
  await until(page, "#menu optgroup", /\.il, /);
}

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
export async function run(page) {
  await page.click("#run");
  await idle(page);
}

/**
 * @param {Page} page
 * @returns {Promise<string>} The editor draws only a short program whole.
 */
export function editorText(page) {
  return page.$$eval(".cm-line", (lines) => lines.map((line) => line.textContent).join("\n"));
}

/**
 * @param {Page} page
 * @returns {Promise<Frame>}
 */
export async function explorer(page) {
  const frame = await (await page.waitForSelector("#frame iframe"))?.contentFrame();
  assert(frame);
  await until(frame, "#coverage", /./);
  return frame;
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string | Uint8Array} contents
 * @returns {Promise<void>}
 */
export async function openFile(page, name, contents) {
  writeFileSync(join(folder, name), contents);
  await (await page.$("input#file"))?.uploadFile(join(folder, name));
}

/**
 * Drops them on the editor.
 * @param {Page} page
 * @param {Record<string, Uint8Array>} files By name.
 * @returns {Promise<void>}
 */
export function dropFiles(page, files) {
  return page.$eval(
    ".cm-content",
    (editor, files) => {
      const dataTransfer = new DataTransfer();
      for (const { name, bytes } of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    Object.entries(files).map(([name, bytes]) => ({ name, bytes: [...bytes] })),
  );
}

/**
 * A link made as `docs/playground.md` says, without the playground's code.
 * @param {unknown} record
 * @param {number} [version]
 * @returns {string}
 */
export function linkTo(record, version = 1) {
  return `${address}#v${version}=${deflateSync(JSON.stringify(record)).toString("base64url")}`;
}

/**
 * @param {string} body
 * @returns {string}
 */
export function main(body) {
  return `.method static void Main() {\n.entrypoint\n${body}\nret\n}`;
}

export const PRINT = "call void System.Console::WriteLine(string)";
