// What the page of `ilbox explore` says of a whole run: its source, its chart, its output and its end.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { text } from "./browser.js";
import { COMPILED, countInView, explore, exploreProgram, press, programOf } from "./explore-driver.js";

const ENDINGS = `${COMPILED}/endings.dll`;

test("the heaviest lines lead to their files, and any file can be opened", () =>
  explore([`${COMPILED}/two_files/shop.dll`, "--steps", "..50"], async (page) => {
    await page.click("#heaviest");
    assert.match(
      await text(page, ".heaviest li"),
      /^72%PriceCache.cs:10268,000 Bvar row = new object\[64\];500 objects/,
    );
    await page.click(".heaviest button");
    assert.equal(await text(page, ".sought"), "10var row = new object[64];268,000 B");
    assert.equal(await countInView(page, ".sought"), 1);

    assert.equal(
      await text(page, "#source-files option"),
      "Program.cs (34,048 B)|PriceCache.cs (340,096 B)|Greeting.cs",
    );
    await page.focus("#source-files");
    await press(page, "ArrowDown");
    assert.match(await text(page, "#source"), /It neither runs nor allocates/);
    await press(page, "ArrowRight");
    assert.match(await text(page, "#source [aria-current]"), /^3var totals/);
  }));

test("selecting an object leaves the source where it is, and its site leads to the line", () =>
  explore(["programs/gc/card.il"], async (page) => {
    await press(page, "End");
    await page.$eval("#source", (source) => (source.scrollTop = 0));
    await page.click('.chip[data-object="#2"]');
    assert.equal(await page.$eval("#source", (source) => source.scrollTop), 0);
    await page.click("#object .site button");
    assert.match(await text(page, ".sought"), /^\d+box int32/);
    assert.equal(await countInView(page, ".sought"), 1);
  }));

test("a long line of C# is shown whole", () =>
  exploreProgram([ENDINGS, "--", "none"], async (page) => {
    const cut = await page.$$eval(
      ".line code",
      (lines) => lines.filter((it) => it.scrollWidth > it.clientWidth + 1).length,
    );
    assert.equal(cut, 0);
    assert.match(await text(page, ".line code"), /new string\('W', 30000\) \}\); break;/);
  }));

test("the chart has values on both axes", async () => {
  await explore(["programs/gc/card.il"], async (page) => {
    assert.equal(await text(page, ".series.space-2 .size-axis span"), "8,024 B|0");
    assert.match(await text(page, ".time-axis span"), /^0\|\d+\|42$/);
  });
  await explore(["crates/ilbox/tests/watch/churn.il", "--steps", "..9"], async (page) => {
    assert.equal(await text(page, ".time-axis span"), "0 B|11.4 MiB|22.9 MiB");
  });
});

test("the console has the output from before and after the replay, and counts what it leaves out", () =>
  exploreProgram([ENDINGS, "--steps", "20000..20100", "--", "lines"], async (page) => {
    const all = Array.from({ length: 3000 }, (_, index) => `line ${index}\n`).join("");
    /** @returns {Promise<(string | number)[]>} The texts, and the number in each note. */
    const pieces = () =>
      page.$eval("#console", ({ childNodes }) =>
        [...childNodes]
          .flatMap((node) =>
            node instanceof Element && node.matches(".later") ? [...node.childNodes] : node,
          )
          .map((node) => (node instanceof Text ? node.data : Number(node.textContent?.replace(/\D/g, "")))),
      );
    const [before, atStart] = await pieces();
    assert.equal(atStart, all.slice(Number(before), Number(before) + 8000));
    await press(page, "End");
    const [earlier, shown, later, skipped, end] = await pieces();
    assert.equal(shown, all.slice(Number(earlier), -Number(later)));
    assert.equal(end, all.slice(Number(skipped) - Number(later)));

    assert.equal(await countInView(page, ".later > .note:first-child"), 1);
    const colours = await page.$$eval("#console, .later", (all) =>
      all.map((it) => getComputedStyle(it).color),
    );
    assert.equal(new Set(colours).size, 2);
  }));

test("the console keeps the end of a large write", () =>
  exploreProgram([ENDINGS, "--", "flood"], async (page) => {
    await press(page, "End");
    assert.equal(
      await text(page, "#console"),
      `2,004 earlier characters are left out.${"x".repeat(7996)}done`,
    );
  }));

test("a carriage return and a line feed end a line, and the exit code is told", () =>
  exploreProgram([ENDINGS, "--", "crlf"], async (page) => {
    await press(page, "End");
    assert.equal(await text(page, "#console"), "one\ntwo\nthree");
    assert.match(await text(page, "#story"), /The program ends with exit code 3\.$/);
    assert.match(await text(page, "#coverage"), /exit code 3\./);
  }));

test("a failure is reported whole, even one after the replay", async () => {
  for (const ending of ["throw", "late"]) {
    await exploreProgram([ENDINGS, "--steps", "..50", "--", ending], async (page) => {
      await page.click("#coverage button");
      const report = await text(page, "#console .failure");
      assert.match(
        report,
        /first line\nsecond line\nthird line ---> System.FormatException: the inner one\n/,
      );
      assert.match(report, /at Program::Load in endings.cs:23\n.*\n {3}at Program::Main in endings.cs:\d+/);
      assert.equal(await countInView(page, "#console .failure"), 1);
      assert.match(await text(page, "#story"), /stops with exit code 134/);
    });
  }
});

test("the page and the command say why a replay ends early", async () => {
  const program = programOf(
    `again: ldstr "${"<".repeat(4000)}" call void System.Console::Write(string) br again`,
  );
  const args = [program, "--max-steps", "3000"];
  const why = /The replay ends early, because the page has no room for more steps\./;
  const { stderr } = spawnSync(process.env["ILBOX"] ?? "", ["explore", "-o", "-", ...args], {
    maxBuffer: 1e7,
  });
  assert.match(String(stderr), why);
  await exploreProgram(args, async (page) => assert.match(await text(page, "#coverage"), why));
});

test("a long method's name leaves room for the line's number", () => {
  const method = `void ${"Long".repeat(20)}()`;
  return explore([programOf(`call ${method}`, `.method static ${method} { ret }`)], async (page) => {
    await press(page, "ArrowRight", "ArrowRight");
    assert.match(await text(page, "#position .place"), /^(Long)+, .*1$/);
    const [room = 0, end = Infinity] = await page.$$eval("#position :is(.place, .line-number)", (parts) =>
      parts.map((part) => part.getBoundingClientRect().right),
    );
    assert(end <= room + 1);
  });
});
