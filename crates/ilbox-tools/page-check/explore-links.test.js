// The page of `ilbox explore` in its surroundings: its address, a frame, and the system's theme.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { text } from "./browser.js";
import { explore, press } from "./explore-driver.js";

/** @typedef {import("puppeteer-core").Page} Page */

const CARD = ["programs/gc/card.il"];

test("a step, a phase and a selection can be linked to, and survive a reload", () =>
  explore(CARD, async (page) => {
    await press(page, "c", "c", "c", "ArrowRight");
    await page.click('.chip[data-object="#2"]');
    await page.reload();
    assert.match(page.url(), /#step=24&collection=3&phase=cards&object=2$/);
    assert.equal(await text(page, "#position b, .phases [aria-current]"), "Collection 3|2. Marked cards");
    assert.match(await text(page, "#object-title"), /^#2 /);

    await page.goto(page.url().replace(/#.*/, "#step=20"));
    await page.waitForSelector("#headline code");
    assert.equal(await text(page, "#position b, #headline"), "Step 20 of 42|box int32");

    await page.goto(page.url().replace(/#.*/, "#step=99&phase=%&object=<b>"));
    await page.reload();
    assert.match(await text(page, "#story"), /step 99, which this replay does not cover/);
  }));

test("dragging the slider changes the address seldom, and ends with the right one", () =>
  explore(CARD, async (page) => {
    const changes = await page.$eval("input", (slider) => {
      const replace = history.replaceState.bind(history);
      let count = 0;
      history.replaceState = (...args) => {
        count += 1;
        replace(...args);
      };
      for (let turn = 0; turn <= 300; turn += 1) {
        slider.valueAsNumber = turn === 300 ? Number(slider.max) : turn % 3;
        slider.dispatchEvent(new Event("input"));
      }
      return count;
    });
    assert(changes < 60, String(changes));
    await page.waitForFunction(() => location.hash === "#step=42");
  }));

test("the page works in a sandboxed frame, and leaves the theme to the page around it", () =>
  explore(CARD, async (page) => {
    const html = readFileSync(fileURLToPath(page.url()), "utf8");
    await page.goto("about:blank");
    await page.evaluate(async (html) => {
      const frame = Object.assign(document.createElement("iframe"), {
        width: 1240,
        height: 600,
        srcdoc: html,
      });
      frame.sandbox.add("allow-scripts");
      await new Promise((loaded) => document.body.appendChild(frame).addEventListener("load", loaded));
    }, html);
    const frame = await (await page.$("iframe"))?.contentFrame();
    assert(frame);
    await frame.click("#next-collection");
    await press(page, "ArrowRight", "t");
    const state = await frame.evaluate(() => ({
      phase: document.querySelector(".phases [aria-current]")?.textContent,
      theme: document.documentElement.dataset["theme"],
      buttonWidth: document.getElementById("theme")?.offsetWidth,
      overflow: document.documentElement.scrollHeight - innerHeight,
    }));
    assert.deepEqual(state, { phase: "2. Marked cards", theme: "light", buttonWidth: 0, overflow: 0 });
  }));

test("the theme follows the system's until its button is pressed", () =>
  explore(CARD, async (page) => {
    /** @type {(value: string) => Promise<string | undefined>} */
    const themeUnder = async (value) => {
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      await page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
      return page.evaluate(() => document.documentElement.dataset["theme"]);
    };
    assert.equal(await themeUnder("dark"), "dark");
    await page.click("#theme");
    assert.deepEqual([await themeUnder("light"), await themeUnder("dark")], ["light", "light"]);
  }));
