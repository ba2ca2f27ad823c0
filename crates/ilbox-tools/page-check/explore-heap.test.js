// The heap in the page of `ilbox explore`, once a program has outgrown a lesson.
import assert from "node:assert/strict";
import { test } from "node:test";

import { text } from "./browser.js";
import {
  COLLECTORS,
  COMPILED,
  countInView,
  explore,
  exploreProgram,
  press,
  programOf,
  selectNewest,
} from "./explore-driver.js";

/** @typedef {import("puppeteer-core").Page} Page */

/**
 * @param {string} shape
 * @param {number} size
 * @param {string} collector
 * @returns {string[]}
 */
function keepers(shape, size, collector = "generational") {
  return [
    `${COMPILED}/keepers.dll`,
    "--method",
    "Watch",
    "--collector",
    collector,
    "--",
    shape,
    String(size),
  ];
}

/**
 * @param {Page} page
 * @returns {Promise<string>} The selected object's path, without the objects' numbers.
 */
async function path(page) {
  return (await text(page, "#object .path")).replace(/#L?\d+/g, "#");
}

test("a box deep in a dictionary has its path, and types can be told apart and searched for", () =>
  explore([`${COMPILED}/cache_of_350.dll`], async (page) => {
    await press(page, "End");
    await selectNewest(page, "boxed float64");
    assert.equal(await path(page), "static Program::cache → #._entries → #[332].Value → #");
    assert(await page.$("#arrows .strong"));

    const signs = await page.$$eval(".crowded .chip", (chips) =>
      chips.map(
        (chip) =>
          `${chip.querySelector(".letter")?.textContent} ${chip.getAttribute("title")?.match(/, (\w+)/)?.[1]}`,
      ),
    );
    assert.deepEqual([...new Set(signs)].sort(), ["D Dictionary", "E Entry", "F boxed", "I int32"]);
    assert.match(await text(page, "#types button"), /^Fboxed float64333\|/);

    await page.click('#types [data-type="int32[]"]');
    assert.equal(await text(page, ".chip:not(.dimmed) .letter"), "I|I|I|I|I|I|I");
    await page.click('#types [data-type="int32[]"]');
    // These letters would otherwise jump to an allocation or a collection.
    await press(page, "/");
    await page.keyboard.type("dictionary");
    await press(page, "Enter");
    assert.equal(await text(page, "#types b"), "Found 1 of the 348 drawn");
    assert.match(await text(page, "#object-title"), /^#1 Dictionary/);
    assert.equal(await text(page, "#position b"), "Step 5,000");
    await press(page, "Escape");
    assert.equal(await page.$(".dimmed"), null);
  }));

test("under every collector, a path leads through a long list until that is cut", async () => {
  for (const collector of [...COLLECTORS, "none"]) {
    await exploreProgram(keepers("list", 20_000, collector), async (page) => {
      await press(page, "End", "ArrowLeft", "ArrowLeft", "ArrowLeft");
      await page.type("#search", "1.5\n");
      assert.equal(
        await path(page),
        "static Program::head → #.Next → #.Next → 19,996 more objects → #.Next → #.Next → #.Value → #",
        collector,
      );
      await page.click("#forward");
      assert.equal(await path(page), "nothing: no root reaches it, so it is garbage", collector);
    });
  }
});

test("a path leads to the far end of a large array", () =>
  exploreProgram(keepers("array", 200_000), async (page) => {
    await press(page, "End");
    await selectNewest(page, "boxed float32");
    assert.equal(await path(page), "static Program::array → #[200000] → #");
  }));

test("a path starts at a root that there is no room to list", () =>
  exploreProgram(keepers("roots", 250), async (page) => {
    assert.equal(await text(page, ".others .hint"), "and 53 more roots");
    await page.click('.chip[data-object="#3"]');
    assert.equal(await path(page), "own in Program::Descend → #");
    assert.equal(await page.$(".chip.garbage"), null);
  }));

test("under every collector, an object is found dead, and then kept for its finalizer", async () => {
  for (const collector of COLLECTORS) {
    await explore(["programs/gc/finalization.il", "--collector", collector], async (page) => {
      await press(page, "c");
      assert.match(await text(page, ".slot:has(.root)"), /^watcher[^|]*#2$/, collector);
      assert.equal(await text(page, ".chip.garbage b"), "#1", collector);

      await page.click('.chip[data-object="#1"]');
      await press(page, "ArrowRight");
      if (collector === "generational") await press(page, "ArrowRight");
      assert.match(
        await text(page, "#story"),
        /^#1 is found dead, and then kept for its finalizer/,
        collector,
      );
      assert.doesNotMatch(await text(page, "#story"), /nothing dies|Older garbage/, collector);
      assert.equal(await text(page, ".chip.garbage .badge"), "⚑ dead, but kept", collector);

      await press(page, "ArrowRight");
      if (collector === "mark-compact") await press(page, "ArrowRight");
      assert.equal(await path(page), "the finalizer queue → #", collector);
      assert.equal(await text(page, ".others .name"), "the finalizer queue", collector);
    });
  }
});

test("what the dead refer to is kept with them, however many wait for their finalizers", () =>
  exploreProgram(keepers("finalizers", 1000), async (page) => {
    await press(page, "c");
    await selectNewest(page, "uint8[8]");
    await press(page, "ArrowRight", "ArrowRight");
    assert.match(
      await text(page, "#story"),
      /^1,000 objects are found dead, and then kept for their finalizers/,
    );
    assert.match(await path(page), /^nothing: .* kept until a finalizer has run$/);
    await press(page, "ArrowRight");
    assert.equal(await path(page), "the finalizer queue → #.Buffer → #");
  }));

test("each phase brings its roots or survivors into view, and arrows end on their objects", () =>
  explore(["benches/workloads/binary_trees.il", "--collection", "5"], async (page) => {
    await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "no-preference" }]);
    await press(page, "c");
    assert.equal(await countInView(page, ".others .slot:has(.root)"), 2);
    assert.equal(await countInView(page, ".chip:has(.lives)"), 2);
    await press(page, "ArrowRight", "ArrowRight");
    assert.equal(await countInView(page, ".chip:has(.lives)"), 10);
    await press(page, "ArrowRight");
    await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
    assert.equal(await countInView(page, ".chip:has(.lives)"), 10);

    const landings = await page.$$eval("#arrows .head", (heads) =>
      heads.map((head) => {
        const { left, width, top, bottom } = head.getBoundingClientRect();
        const ends = [top - 3, bottom + 3].map((y) => document.elementFromPoint(left + width / 2, y));
        return ends.map((end) => end?.closest(".chip")?.getAttribute("data-object") ?? "").join("");
      }),
    );
    assert.deepEqual(landings.sort(), ["#655357", "#655358", "#655359", "#655360"]);
    assert.match(await text(page, "#console"), /^262143\nAfter the replay, the program prints 39 more/);

    await press(page, "ArrowRight");
    assert.equal(await page.$eval("#frames", (frames) => frames.scrollTop), 0);
  }));

test("a selected object says that it has died, or is yet to be allocated", () =>
  explore(["programs/gc/finalization.il"], async (page) => {
    await press(page, "c");
    await page.click('.chip[data-object="#1"]');
    await press(page, "End");
    assert.equal(await text(page, "#object-title"), "#1 Resourcedead");
    assert.match(await text(page, "#object .absence"), /^#1 died in collection 2/);
    await press(page, "Home");
    assert.equal(await text(page, "#object .absence"), "#1 is allocated at step 2.");
  }));

test("no text in the panel of a long string, or of its holder, lies over another", () =>
  exploreProgram([`${COMPILED}/endings.dll`, "--", "string"], async (page) => {
    await press(page, "End");
    for (const kind of ["object[2]", "string"]) {
      await selectNewest(page, kind);
      const faults = await page.$eval("#object", (panel) => {
        const facts = panel.querySelector("dl")?.getBoundingClientRect().left ?? 0;
        const isFaulty = (/** @type {Element} */ cell) =>
          cell.getBoundingClientRect().right > facts || cell.scrollWidth > cell.clientWidth + 1;
        return [...panel.querySelectorAll("th, td")].filter(isFaulty).map((cell) => cell.textContent);
      });
      assert.match(await text(page, "#object .data"), /A literal that|WWWW/);
      assert.deepEqual(faults, [], kind);
    }
  }));

test("a block's copy is told as a copy", () =>
  explore(["programs/blocks/forwarding.il"], async (page) => {
    await press(page, "a");
    const story = await text(page, "#story");
    assert.match(story, /^Copies the block from the stack to the heap: Tick as #2 \(48 bytes\)\./);
    assert.match(
      story,
      /variable count moves to #1 \(40 bytes\): its __forwarding changes from &count to #1\./,
    );
  }));

test("each of many types has its own letters, and the key counts those that it has no room for", () => {
  const types = Array.from({ length: 130 }, (_, index) => `Kind${index}`);
  const body = types.map((type) => `ldc.i4.0 newarr ${type} pop`).join("\n");
  return explore([programOf(body, types.map((type) => `.class ${type} {}`).join("\n"))], async (page) => {
    await press(page, "End");
    const signs = (await text(page, ".chip .letter")).split("|");
    assert.equal(new Set(signs.filter((sign) => /^[A-Z][a-z]?$/.test(sign))).size, 130);

    const countShown = () =>
      page.$$eval("#types [data-type]", (all) => all.filter((it) => it.checkVisibility()).length);
    assert.equal(await text(page, "#more-types"), `${130 - (await countShown())} more types`);
    assert(await page.$eval("#types", (key) => key.scrollHeight <= key.clientHeight));
    await page.click("#more-types");
    await press(page, "ArrowLeft");
    assert.equal(await countShown(), 130);
    assert.equal(await text(page, "#more-types:focus"), "Fewer types");
  });
});

test("a search reads elements too, and says when it has only the start of a value", () => {
  const long = `ldstr "${"a".repeat(60)}" ldstr "needle" call string System.String::Concat(string, string) pop`;
  return explore(
    [programOf(`ldc.i4.1 newarr int32 ldc.i4.0 ldc.i4 4711 stelem.i4 ${long}`)],
    async (page) => {
      await press(page, "a", "ArrowRight", "ArrowRight", "ArrowRight");
      await page.type("#search", "4711");
      assert.equal(await text(page, "#types > *"), "Found 1 of the 1 drawn");
      await press(page, "Escape", "End");
      await page.type("#search", "aneedle");
      assert.match(
        await text(page, "#types > *"),
        /^Found 0 .*\|Long values are searched only at their start\.$/,
      );
    },
  );
});
