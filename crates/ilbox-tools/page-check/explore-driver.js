// What the tests of `ilbox explore` do with its page.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { folder, repository, withPage } from "./browser.js";

/** @typedef {import("puppeteer-core").Page} Page */

export const COMPILED = "crates/ilbox/tests/watch/compiled";
export const COLLECTORS = ["generational", "semispace", "mark-sweep", "mark-compact", "immix"];

/** @type {typeof withPage} */
export const explore = (args, use) => withPage(["explore", ...args], use);

/**
 * @param {Page} page
 * @param {import("puppeteer-core").KeyInput[]} keys
 * @returns {Promise<void>}
 */
export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/**
 * For a program that takes arguments or fails: its page takes the place of a lesson's.
 * @param {string[]} args
 * @param {(page: Page) => Promise<void>} use
 * @returns {Promise<void>}
 */
export function exploreProgram(args, use) {
  const command = ["explore", "-o", "-", ...args];
  const { stdout, stderr } = spawnSync(process.env["ILBOX"] ?? "", command, {
    cwd: repository,
    maxBuffer: 1e7,
  });
  assert(stdout.length > 0, String(stderr));
  return explore(["programs/boxing/snapshot.il"], async (page) => {
    writeFileSync(fileURLToPath(page.url()), stdout);
    await page.reload();
    await use(page);
  });
}

/**
 * @param {string} body Of the entry point.
 * @param {string} declarations
 * @returns {string} The program's file.
 */
export function programOf(body, declarations = "") {
  const file = join(folder, "program.il");
  writeFileSync(file, `${declarations}\n.method static void Main() { .entrypoint\n${body}\nret }`);
  return file;
}

/**
 * Clicks the newest drawn object of a kind.
 * @param {Page} page
 * @param {string} kind
 * @returns {Promise<void>}
 */
export async function selectNewest(page, kind) {
  const names = await page.$$eval(`.chip[title*=", ${kind}, "]`, (chips) =>
    chips.map((chip) => chip.getAttribute("data-object") ?? ""),
  );
  const newest = names.sort((a, b) => a.localeCompare(b, "en", { numeric: true })).at(-1);
  await page.click(`.chip[data-object="${newest}"]`);
}

/**
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<number>} How many of those that it matches lie wholly within their panels' views.
 */
export function countInView(page, selector) {
  return page.$$eval(
    selector,
    (parts) =>
      parts.filter((part) => {
        const [box, panel] = [
          part.getBoundingClientRect(),
          part.closest(".scroller")?.getBoundingClientRect(),
        ];
        return panel && box.top >= panel.top - 1 && box.bottom <= panel.bottom + 1;
      }).length,
  );
}
