// The page of `ilbox study`.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { folder, text, withPage } from "./browser.js";

/** @typedef {import("puppeteer-core").Page} Page */

/** @type {typeof withPage} */
const study = (args, use) => withPage(["study", ...args], use);

const CACHE = "programs/lab/cache.il --collector semispace,mark-compact --heap-limit 1.5x,3x,6x".split(" ");

/**
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<{ x: number, y: number }[]>} The middle of each element that it matches.
 */
function places(page, selector) {
  return page.$$eval(selector, (found) =>
    found
      .map((each) => each.getBoundingClientRect())
      .map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 })),
  );
}

/**
 * @param {Page} page
 * @returns {Promise<string[]>} What leaves its chart, prints over a neighbour, or has no place at all.
 */
function misplaced(page) {
  return page.$$eval(".plot", (plots) =>
    plots.flatMap((plot) => {
      const outer = plot.getBoundingClientRect();
      const outside = [...plot.querySelectorAll("text, path")].filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return (
          left < outer.left - 1 || right > outer.right + 1 || top < outer.top - 1 || bottom > outer.bottom + 1
        );
      });
      const labels = [...plot.querySelectorAll("text")];
      const overlapping = labels.filter((label, index) =>
        labels.slice(index + 1).some((other) => {
          const [a, b] = [label.getBoundingClientRect(), other.getBoundingClientRect()];
          return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        }),
      );
      const faults = [...outside, ...overlapping].map((part) => part.outerHTML.slice(0, 200));
      return [...faults, ...(plot.outerHTML.match(/NaN|Infinity|undefined/) ?? [])];
    }),
  );
}

test("every chart has labelled axes, and fits a projector and a phone", () =>
  study(CACHE, async (page) => {
    const charts = await page.$$eval("figure", (figures) =>
      figures.map((figure) => ({
        axes: [...figure.querySelectorAll(".axis-title")].map((title) => title.textContent).join(" / "),
        isDrawn: [".x-tick", ".y-tick", ".plot .mark, .plot .line"].every((it) => figure.querySelector(it)),
      })),
    );
    assert.deepEqual(
      charts.filter((chart) => chart.isDrawn).map((chart) => chart.axes),
      [
        "Heap size, in multiples of the smallest / Work per byte allocated (log scale)",
        "Heap size, in multiples of the smallest / Time (log scale)",
        "Bytes allocated so far / Bytes",
        "Bytes allocated so far / Pause (log scale)",
        "Length of the window (log scale) / Share left to the program",
        "Age, in bytes allocated since birth (log scale) / Share still alive",
        "Age, in bytes allocated since birth (log scale) / Share still alive",
      ],
    );
    for (const width of [1280, 1920, 390]) {
      await page.setViewport({ width, height: 720 });
      assert.deepEqual(await misplaced(page), [], `${width} pixels`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  }));

test("work falls as the heap grows, and a run that failed has words in place of a point", () =>
  study(CACHE, async (page) => {
    const [at3, at6, ...more] = await places(page, "#work .plot .series-0 .mark");
    assert(at3 && at6 && more.length === 0);
    assert(at3.x < at6.x && at3.y < at6.y);
    assert.equal((await places(page, "#work .plot .series-1 .mark")).length, 3);
    assert.equal(await text(page, "#work .legend li"), "semispace|mark-compact");
    assert.match(await text(page, "#unfinished"), /did not finish.*: semispace at 1\.5×\.$/);
    assert.match(await text(page, "#runs .series-0 tr"), /^semispace1\.5×[\d,]+out of memory\|3×/);

    // The point lies on the axis where its figure says.
    const ticks = (await text(page, "#work .x-tick")).split("|");
    const tick = (await places(page, "#work .x-tick"))[ticks.indexOf("3×")];
    assert(tick && Math.abs(tick.x - at3.x) < 2);
  }));

test("the menus choose the run that is drawn", () =>
  study(CACHE, async (page) => {
    /** @type {(run: string) => Promise<void>} */
    const agreesWithTable = async (run) => {
      const collections = await text(page, `#runs ${run} td:nth-of-type(3)`);
      assert.equal(await text(page, "#occupancy figcaption p"), `It made ${collections} collections.`);
    };
    await agreesWithTable(".series-0 tr:nth-child(2)");
    await page.select("#contender", "mark-compact");
    await agreesWithTable(".series-1 tr:nth-child(2)");
    assert.match(await text(page, "#occupancy .legend"), /^truly alivein use under mark-compact/);

    await page.focus("#heap");
    await page.keyboard.press("ArrowUp");
    await agreesWithTable(".series-1 tr:nth-child(1)");
    assert.equal(await text(page, "#pauses .legend li"), "semispace (did not finish)|mark-compact");
    await page.select("#contender", "semispace");
    assert.match(await text(page, "#occupancy figcaption p"), /^This run did not finish: out of memory/);
  }));

test("survival is drawn for the run and for each site", () =>
  study(CACHE, async (page) => {
    assert.match(
      await text(page, "#sites .legend li"),
      /^int64\[\] at cache\.il:11 \(99\.5%\)\|object\[\] at/i,
    );
    // A line lives while 10,000 more, of 56 bytes each, are made. The last 10,000 never die.
    const tips = await text(page, "#sites .plot .series-0 title");
    assert.match(tips, /: 100% at 512 KiB\|[^|]*: 3\.33% at 1 MiB/);

    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.click("#theme");
    assert.notEqual(await background(), light);
  }));

test("a program of one object has a sound page, and its names stay text", async () => {
  const name = "<img src=x onerror=alert(1)><!--<script>";
  const program = join(folder, "<b>one.il");
  writeFileSync(
    program,
    `.class '${name}' { .method instance void .ctor() { ret } }
     .method static void Main() { .locals init (object it)  newobj instance void '${name}'::.ctor()  stloc it  ret }`,
  );
  await study([program], async (page) => {
    assert.equal(await page.title(), "<b>one.il: a study of collectors");
    assert((await text(page, "#sites .legend")).includes(name));
    assert.equal((await page.$$("img, b")).length, 0);
    assert.match(await text(page, "#work .plot"), /Nothing to draw/);
    assert.deepEqual(await misplaced(page), []);
  });
});
