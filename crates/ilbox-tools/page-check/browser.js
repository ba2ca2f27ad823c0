// Drives real pages in real browsers. ILBOX, CHROMIUM and FIREFOX name the programs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {import("puppeteer-core").Frame} Frame */
/** @typedef {"chrome" | "firefox"} BrowserName */

const { ILBOX, CHROMIUM, FIREFOX } = process.env;
assert(ILBOX && CHROMIUM && FIREFOX, "run this through .ci/page");
const ilbox = ILBOX;
export const repository = fileURLToPath(new URL("../../..", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "ilbox-page-"));

/** @type {Record<BrowserName, import("puppeteer-core").LaunchOptions>} */
const LAUNCHES = {
  // An emulated GPU only takes time, and Chromium refuses to run as root with its sandbox on.
  chrome: {
    executablePath: CHROMIUM,
    args: ["--disable-gpu", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
  },
  firefox: { executablePath: FIREFOX, extraPrefsFirefox: { "ui.prefersReducedMotion": 1 } },
};
/** @type {Partial<Record<BrowserName, import("puppeteer-core").Browser>>} */
const launched = {};

after(async () => {
  for (const browser of Object.values(launched)) await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Opens an address for `use`, as someone who has not been there. It fails if the page complains, or asks for anything
 * whose address starts otherwise.
 * @param {string} address
 * @param {(page: Page) => Promise<void>} use
 * @param {BrowserName} [name]
 * @returns {Promise<void>}
 */
export async function visit(address, use, name = "chrome") {
  const browser = (launched[name] ??= await puppeteer.launch({ browser: name, ...LAUNCHES[name] }));
  const visitor = await browser.createBrowserContext();
  const page = await visitor.newPage();
  /** @type {string[]} */
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("request", (request) => {
    const isOwn = [address, "data:", "blob:", "about:"].some((start) => request.url().startsWith(start));
    if (!isOwn || request.method() !== "GET") complaints.push(request.url());
  });
  await page.setViewport({ width: 1280, height: 720 });
  if (name === "chrome") {
    await page.emulateMediaFeatures([
      { name: "prefers-color-scheme", value: "light" },
      { name: "prefers-reduced-motion", value: "reduce" },
    ]);
  }
  try {
    await page.goto(address);
    await use(page);
  } finally {
    await visitor.close();
  }
  assert.deepEqual(complaints, []);
}

/**
 * Visits the page that a command writes, from `file://`.
 * @param {string[]} args The command, the program, and flags.
 * @param {(page: Page) => Promise<void>} use
 * @param {BrowserName} [name]
 * @returns {Promise<void>}
 */
export async function withPage(args, use, name) {
  const file = join(folder, "run.html");
  execFileSync(ilbox, [...args, "-o", file], { cwd: repository, stdio: "pipe" });
  await visit(pathToFileURL(file).href, use, name);
}

/**
 * @param {Page | Frame} page
 * @param {string} selector
 * @returns {Promise<string>} The text of all that it matches.
 */
export function text(page, selector) {
  return page.$$eval(selector, (found) => found.map((element) => element.textContent).join("|"));
}
