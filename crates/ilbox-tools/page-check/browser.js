// Drives real pages in Chromium. ILBOX and CHROMIUM name the two programs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

/** @typedef {import("puppeteer-core").Page} Page */

const { ILBOX, CHROMIUM } = process.env;
assert(ILBOX && CHROMIUM, "run this through .ci/page");
const ilbox = ILBOX;
export const repository = fileURLToPath(new URL("../../..", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "ilbox-page-"));
// Chromium refuses to run as root with its sandbox on.
const browser = await puppeteer.launch({
  executablePath: CHROMIUM,
  args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Opens the page that a command writes for `use`, and fails if the page complains or asks for any other file.
 * @param {string[]} args The command, the program, and flags.
 * @param {(page: Page) => Promise<void>} use
 * @returns {Promise<void>}
 */
export async function withPage(args, use) {
  const file = join(folder, "run.html");
  execFileSync(ilbox, [...args, "-o", file], { cwd: repository, stdio: "pipe" });
  const page = await browser.newPage();
  /** @type {string[]} */
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("request", (request) => {
    if (!request.isNavigationRequest() && !request.url().startsWith("data:")) complaints.push(request.url());
  });
  await page.setViewport({ width: 1280, height: 720 });
  await page.emulateMediaFeatures([
    { name: "prefers-color-scheme", value: "light" },
    { name: "prefers-reduced-motion", value: "reduce" },
  ]);
  await page.goto(pathToFileURL(file).href);
  await use(page);
  await page.close();
  assert.deepEqual(complaints, [], args.join(" "));
}

/**
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<string>} The text of all that it matches.
 */
export function text(page, selector) {
  return page.$$eval(selector, (found) => found.map((element) => element.textContent).join("|"));
}
