// The page of `ilbox explore`.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { repository, text } from "./browser.js";
import { explore, press } from "./explore-driver.js";

/** @typedef {import("puppeteer-core").Page} Page */

test("a collection is followed through its phases, forwards and backwards", () =>
  explore(["programs/gc/card.il"], async (page) => {
    await press(page, "c", "c", "c");
    assert.equal(await text(page, "#position b"), "Collection 3");
    assert.equal(await text(page, ".phases [aria-current]"), "1. Roots");
    assert.match(await text(page, ".slot:has(.root)"), /^old.*#1$/);
    assert.match(await text(page, "#source [aria-current]"), /GC::Collect\(int32\)/);

    await press(page, "ArrowRight");
    assert.match(await text(page, "#story"), /1 marked card/);
    assert.equal(await text(page, ".space-2 .chip .badge"), "marked card");
    assert.equal((await page.$$("#arrows .card")).length, 1);

    await press(page, "ArrowRight");
    assert.equal(await text(page, ".condemned .chip .badge"), "✓ lives");

    await press(page, "ArrowRight");
    assert.equal(await text(page, ".space-0 .chip b"), "");
    assert.equal(await text(page, ".space-1 .chip b"), "#2");

    await press(page, "ArrowLeft");
    assert.equal(await text(page, ".space-0 .chip b"), "#2");
    await page.click("#previous-collection");
    await page.click("#previous-collection");
    assert.equal(await text(page, "#position b"), "Collection 2");
  }));

test("clicking an object shows its bytes, site, age and the path that keeps it alive", () =>
  explore(["programs/gc/card.il"], async (page) => {
    await press(page, "End");
    await page.click('.chip[data-object="#1"]');
    assert.match(await text(page, "#object-title"), /^#1 object\[1000\]8,024 bytes in gen 2$/);

    await page.click('.chip[data-object="#2"]');
    assert.equal(await text(page, "#object .data"), "+82A 00 00 00value = 42");
    assert.match(await text(page, "#object .site"), /^StoreYoungBox, line \d+$/);
    assert.equal(await text(page, "#object .age"), "survived 1 collection");
    assert.equal(await text(page, "#object .path"), "old in Main → #1[0] → #2");
  }));

test("a heap block shows its descriptor", () =>
  explore(["programs/blocks/forwarding.il"], async (page) => {
    await press(page, "End");
    await page.click('.chip[data-object="#2"]');
    assert.match(
      await text(page, "#object .cells"),
      /descriptor of Tick.*size: 40.*copy helper: moves count/,
    );
    assert.match(await text(page, ".slot .name"), /onHeapblock<void\(\)>/);
  }));

test("garbage is marked as such, dies, and leaves the heap", () =>
  explore(["programs/gc/finalization.il"], async (page) => {
    await press(page, "c", "c", "ArrowRight", "ArrowRight");
    assert.match(await text(page, ".chip.garbage"), /^#1Resource.*✗ dies$/);
    await press(page, "ArrowRight");
    assert.equal(await page.$('.chip[data-object="#1"]'), null);
  }));

test("the keyboard alone works the replay, the objects and the theme", () =>
  explore(["programs/boxing/snapshot.il"], async (page) => {
    await press(page, "a");
    assert.equal(await text(page, "#headline"), "box int32");
    assert.equal(await text(page, "#source [aria-current] .cost"), "24 B");

    await page.focus(".chip");
    await press(page, "Enter", "ArrowRight");
    assert.equal(await page.evaluate(() => document.activeElement?.getAttribute("data-object")), "#1");

    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await press(page, "t", "End");
    assert.notEqual(await background(), light);
    assert.equal(await text(page, "#console"), "100\n42\n");
    await press(page, "Home");
    assert.equal(await text(page, "#console"), "");
  }));

test("text from the program stays text", () =>
  explore(["crates/ilbox/tests/watch/hostile_text.il"], async (page) => {
    await press(page, "End");
    assert.equal(await page.title(), "hostile_text.il · ilbox");
    assert.equal(await text(page, "#console"), "<img src=x onerror=alert(2)>\\u{1b}]0;title\\u{7}\n");
    assert.equal(await text(page, ".space-0 .kind"), "boxed <b>Evil");
    assert.equal(await page.$("img"), null);
  }));

test("a long run says which steps it replays", () =>
  explore(["crates/ilbox/tests/watch/churn.il", "--collection", "3"], async (page) => {
    assert.match(await text(page, "#coverage"), /1,000,001 objects.*covers only steps [\d,]+ to [\d,]+/);
    assert.match(await text(page, ".cost"), /22\.9 MiB/);
    await press(page, "c", "ArrowRight", "ArrowRight");
    assert.match(await text(page, "#story"), /reaches 256 objects/);
    await press(page, "End");
    assert.match(await text(page, "#story"), /the program goes on/);
  }));

const HOLES = "programs/lab/gaps.il";

/**
 * @param {string} collector
 * @returns {string[]} The arguments for a heap of ten boxes.
 */
function tiny(collector) {
  return [HOLES, "--collector", collector, "--heap-limit", "256"];
}

/**
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<number>} Where it starts across the page.
 */
function left(page, selector) {
  return page.$eval(selector, (found) => found.getBoundingClientRect().left);
}

test("semispace copies into the other half, leaves the dead, and flips", () =>
  explore(tiny("semispace"), async (page) => {
    await press(page, "c", "ArrowRight");
    assert.equal(await text(page, ".phases li"), "1. Roots|2. Copy|3. Flip");
    assert.match(await text(page, ".part h3"), /^half 1: from-space.*\|half 2: to-space/);
    assert.equal(await text(page, ".part.condemned .original"), "was #1|was #3|was #5");
    assert.equal(await text(page, ".part.condemned .badge"), "✗ not visited|✗ not visited");
    assert.equal(await text(page, ".part:not(.condemned) .chip small"), "at 128|at 152|at 176");
    assert.equal((await page.$$("#arrows .forward")).length, 3);

    await press(page, "ArrowRight", "ArrowRight");
    assert.match(await text(page, ".part h3"), /^half 1: reserve0 B.*\|half 2: in use72 B/);
    await press(page, "End");
    assert.match(await text(page, ".part h3"), /^half 1: in use96 B.*\|half 2: reserve0 B/);
  }));

test("mark-sweep moves nothing, and a new object fills a hole", () =>
  explore(tiny("mark-sweep"), async (page) => {
    await press(page, "c", "ArrowRight");
    const places = () => Promise.all(["#3", "#5"].map((name) => left(page, `.chip[data-object="${name}"]`)));
    const [marked, dead] = [await places(), await left(page, '.chip[data-object="#2"]')];
    await press(page, "ArrowRight");
    assert.equal(await text(page, ".hole"), "hole: 24 B|hole: 24 B");
    assert.deepEqual(await places(), marked);

    await press(page, "a");
    assert.match(await text(page, "#story"), /#6 .* at offset 24\. It fills a hole\./);
    assert.equal(await left(page, '.chip[data-object="#6"]'), dead);
    assert.equal(await text(page, ".chip b"), "#1|#6|#3|#5");
  }));

test("mark-compact plans new places, and slides to them", () =>
  explore(tiny("mark-compact"), async (page) => {
    await press(page, "c", "ArrowRight", "ArrowRight");
    assert.equal(await text(page, ".chip .lives"), "✓ stays|← to 24|← to 48");
    assert.equal(await text(page, ".chip:not(.garbage) small"), "at 0|at 48|at 96");
    await press(page, "ArrowRight");
    assert.equal(await text(page, ".chip small"), "at 0|at 24|at 48");
    assert.equal(await page.$(".hole"), null);
  }));

test("immix frees lines, and evacuates to free whole blocks", () =>
  explore(
    ["crates/ilbox/tests/watch/sparse.il", "--collector", "immix", "--heap-limit", "128K"],
    async (page) => {
      const linesInUse = async () => (await page.$$("#heap .heap-line.used")).length;
      await press(page, "c");
      assert.equal(await linesInUse(), 513);
      await press(page, "ArrowRight", "ArrowRight");
      assert.match(await text(page, "#story"), /445 lines, and 0 whole blocks/);
      assert.equal(await linesInUse(), 513 - 445);

      await press(page, "c", "ArrowRight");
      assert.match(await text(page, "#story"), /evacuates 9 objects/);
      await press(page, "ArrowRight");
      assert.match(await text(page, "#story"), /3 whole blocks/);
      assert.match(await text(page, ".part:has(.chip) h3"), /^block 3[^|]*$/);
    },
  ));

test("without a collector, garbage piles up and GC.Collect says so", () =>
  explore(tiny("none"), async (page) => {
    await press(page, "End", "ArrowLeft");
    assert.match(await text(page, "#story"), /^GC.Collect does nothing/);
    assert.equal(await text(page, ".chip.garbage b"), "#1|#2|#4");
    assert.match(await text(page, ".part h3"), /168 B of 256 B, 72 B unreachable/);
  }));

test("a user's collector gets neutral words, whatever it is called", () =>
  explore(tiny("mark-compact"), async (page) => {
    // The command has no such collector, so the recording is made to say that it is one.
    const file = fileURLToPath(page.url());
    writeFileSync(file, readFileSync(file, "utf8").replace('"isCustom":false', '"isCustom":true'));
    await page.reload();
    await press(page, "c", "ArrowRight", "ArrowRight");
    assert.equal(await text(page, ".phases [aria-current]"), "3. The heap afterwards");
    assert.match(await text(page, "#story"), /freed 2 objects.*moved #3 from 48 to 24, #5 from 96 to 48\./);
  }));

test("where objects are left out, a gap is not called empty", () =>
  explore(
    [
      "crates/ilbox/tests/watch/churn.il",
      "--collector",
      "semispace",
      "--heap-limit",
      "1M",
      "--collection",
      "2",
    ],
    async (page) => {
      await press(page, "c");
      assert.match(await text(page, ".remark"), /bytes of objects are not drawn/);
      assert.match(await text(page, ".part.condemned .fold"), /not drawn/);
      assert.match(await text(page, ".part:not(.condemned) .fold"), /^[^|]* empty ⋯$/);
    },
  ));

test("no other collector's page speaks of generations, and each draws an object once", async () => {
  const programs = ["card", "pinning", "large_objects"].map((name) => `programs/gc/${name}.il`);
  for (const collector of ["semispace", "mark-sweep", "mark-compact", "immix", "none"]) {
    for (const program of programs) {
      await explore([program, "--collector", collector, "--steps", "..30"], async (page) => {
        const moments = await page.$eval("input", (slider) => {
          return Array.from({ length: Number(slider.max) + 1 }, (_, index) => {
            slider.valueAsNumber = index;
            slider.dispatchEvent(new Event("input"));
            const names = [...document.querySelectorAll(".chip")].map((chip) =>
              chip.getAttribute("data-object"),
            );
            const parts = document.querySelectorAll(
              "#coverage, .phases, #story, #heap h3, #heap .badge, #chart-panel, #object-title, footer",
            );
            return { names, words: [...parts].map((part) => part.textContent).join(" ") };
          });
        });
        for (const { names, words } of moments) {
          // What is in quotes is the program's own.
          assert.doesNotMatch(
            words.replace(/"[^"]*"/g, ""),
            /gen \d|generation|promot|card|barrier|undefined|NaN/i,
            `${program} ${collector}`,
          );
          assert.equal(new Set(names).size, names.length);
        }
      });
    }
  }
});

test("the slider shows each lesson's first moments without an error", async () => {
  const files = readdirSync(join(repository, "programs"), { recursive: true, encoding: "utf8" });
  const lessons = files.filter((file) => file.endsWith(".il"));
  assert(lessons.length > 20);
  for (const lesson of lessons) {
    await explore([join("programs", lesson), "--steps", "..60"], async (page) => {
      const positions = await page.$eval("input", (slider) =>
        Array.from({ length: Number(slider.max) + 1 }, (_, index) => {
          slider.valueAsNumber = index;
          slider.dispatchEvent(new Event("input"));
          return slider.getAttribute("aria-valuetext");
        }),
      );
      assert.equal(new Set(positions).size, positions.length, lesson);
    });
  }
});
