// The offline pages in a second browser.
import assert from "node:assert/strict";
import { test } from "node:test";

import { text, withPage } from "./browser.js";

test("the explorer steps to an allocation and draws the box", () =>
  withPage(
    ["explore", "programs/boxing/snapshot.il"],
    async (page) => {
      await page.keyboard.press("a");
      assert.match(await text(page, "#headline"), /box int32/);
      assert.match(await text(page, "main"), /2A 00 00 00/);
    },
    "firefox",
  ));

test("a study draws its charts", () =>
  withPage(
    ["study", "programs/lab/cache.il", "--collector", "semispace,mark-compact", "--heap-limit", "3x,6x"],
    async (page) => {
      assert.match(await text(page, "body"), /cache\.il[^]*semispace[^]*mark-compact/);
      const widths = await page.$$eval("svg path", (paths) =>
        paths.map((it) => it.getBoundingClientRect().width),
      );
      assert(widths.some((width) => width > 100));
    },
    "firefox",
  ));
