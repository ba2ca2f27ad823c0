// The lessons, and what a run shows.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
  PRINT,
  explorer,
  idle,
  main,
  openFile,
  pressWithControl,
  repository,
  run,
  served,
  text,
  until,
  withPlayground,
  write,
} from "./playground.js";

const programs = join(repository, "programs");

test("the first lesson runs at once, from four files of under 3 MB in all", () =>
  withPlayground(async (page) => {
    assert.equal(await text(page, "#output"), "100\n42\n");
    assert.equal(
      await text(page, "#figures li"),
      "24 bytes allocated|1 object|1 box, 24 bytes|0 collections",
    );
    assert.match(await text(page, "#statistics"), /^allocated {4}1 object, 24 bytes\n/);
    assert.equal(await text(page, ".cost"), "24 B");
    assert.match(await text(page, "#library-layouts"), /System\.Int32[^]*boxed +24 bytes/);

    await write(page, main(`ldstr "secret" ${PRINT}`));
    await run(page);
    await page.click("#explorer-tab");
    await explorer(page);
    assert.equal(served.length, 4, "nothing is fetched after the first visit");
    assert(served.reduce((sum, { bytes }) => sum + bytes, 0) < 3_000_000);
  }));

test("the menu has every IL lesson, and each prints what it should", () =>
  withPlayground(async (page) => {
    const lessons = readdirSync(programs, { recursive: true, encoding: "utf8" }).filter((it) =>
      it.endsWith(".il"),
    );
    const offered = await page.$$eval("#menu option", (all) => all.map((option) => option.value));
    assert.deepEqual(offered.toSorted(), lessons.toSorted());
    for (const lesson of offered) {
      await page.select("#menu", lesson);
      await idle(page);
      const expected = readFileSync(join(programs, lesson.replace(/il$/, "stdout")), "utf8");
      assert.equal(await text(page, "#output"), expected, lesson);
      assert.doesNotMatch(await text(page, "#layouts"), /error/, lesson);
    }
  }));

test("the profile can be grouped, and leads to its lines", () =>
  withPlayground(async (page) => {
    await page.select("#menu", "hidden/params_array.il");
    await idle(page);
    await page.click("#profile-tab");
    await page.click("#table .link");
    assert.match(await text(page, ".cm-activeLine"), /newarr object/);
    await page.select("#grouping", "method");
    assert.match(await text(page, "#table"), /By method\n.*\n +88 +3 .* Main/);
    await page.keyboard.press("Enter");
    assert.equal(await text(page, "#table .link"), "", "the lines have moved");
  }));

test("the layouts are the program's, and any type can be asked for", () =>
  withPlayground(async (page) => {
    await page.select("#menu", "layout/packing.il");
    await idle(page);
    await page.click("#layouts-tab");
    assert.match(await text(page, "#own-layouts"), /^struct Natural[^]*struct Packed/);
    await page.type("#type-name", "long?\n");
    await until(page, "#named-layout", /inline +16 bytes/);
    await page.type("#type-name", "x\n");
    await until(page, "#named-layout", /error/);

    const nested = join(repository, "crates/ilbox/tests/programs/safety/overlapping_structs.il");
    await openFile(page, "nested.il", readFileSync(nested));
    await until(page, "#own-layouts .line:nth-child(5001)", /and [\d,]+ more lines/);
  }));

test("the collector and the sizes change the run, and a wrong size is explained", () =>
  withPlayground(async (page) => {
    await page.type("#gen0_size", "1K");
    await page.select("#menu", "boxing/snapshot.il");
    await write(
      page,
      main(".locals (int32 i) a: ldloc i box int32 pop ldloc i ldc.i4.1 add dup stloc i ldc.i4 9000 blt a"),
    );
    await run(page);
    assert.match(await text(page, "#statistics"), /collections {2}gen 0: 214,/);
    assert.match(await text(page, "#gc-log"), /gc 200: .*\nand 14 more collections\n$/);

    await page.select("#collector", "semispace");
    assert.equal(await text(page, "#status"), "Changed since this run.");
    assert(await page.$("#gen0_size:disabled"));
    await page.type("#heap_limit", "48000\n");
    await idle(page);
    assert.match(await text(page, "#statistics"), /collections {2}8, by semispace/);

    await page.type("#heap_limit", " apples\n");
    await until(page, "#ending", /the heap limit cannot be `48000 apples`.*such as 65536/);
  }));

test("a run can start at another method, and read input", () =>
  withPlayground(async (page) => {
    await write(
      page,
      `${main("")}\n.method static int32 Echo() { call string System.Console::ReadLine() ${PRINT} ldc.i4.3 ret }`,
    );
    await page.click("#more-summary");
    await page.type("#entry", "Echo");
    await page.type("#input", "héllo\nunread");
    await run(page);
    assert.equal(await text(page, "#output"), "héllo\n");
    assert.equal(await text(page, "#status, #more-summary"), "More (2)|Ended with exit code 3.");
  }));

test("an unhandled exception has its message, its place and the counts so far", () =>
  withPlayground(async (page) => {
    await page.click("#profile-tab");
    await write(page, main("ldc.i4.1 box int32\nunbox.any int64 pop"));
    await run(page);
    assert.match(
      await text(page, "#result:not([hidden]) .failure"),
      /InvalidCastException.*\n +at Main in snapshot\.il:4/,
    );
    assert.match(await text(page, "#figures"), /1 box/);
  }));

test("the explorer steps by its own keys, and can start at a collection", () =>
  withPlayground(async (page) => {
    await page.click("#explorer-tab");
    const frame = await explorer(page);
    await page.keyboard.press("a");
    await until(frame, "#headline", /box int32/);

    await page.select("#menu", "lab/cache.il");
    await idle(page);
    await page.select("#replay_from", "collection");
    await page.type("#replay_at", "99\n");
    await until(page, "#frame", /error: .*collection/);
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Backspace");
    await page.type("#replay_at", "2\n");
    assert.match(await text(await explorer(page), "#coverage"), /steps \d+/);
  }));

test("Stop ends an endless loop, and keeps the text and the output", () =>
  withPlayground(async (page) => {
    await write(page, main('ldstr "so far" call void System.Console::Write(string)\nagain: br again'));
    await page.click("#run");
    await until(page, "#output", /so far/);
    await page.click("#stop");
    assert.equal(await text(page, "#status, #output"), "Stopped.|so far");
    assert.match(await text(page, ".cm-content"), /again: br again/);

    await page.select("#menu", "boxing/snapshot.il");
    await until(page, "#output", /^100\n42\n$/);
  }));

test("endless output leaves the page able to stop it, and says that there is more", () =>
  withPlayground(async (page) => {
    await write(page, main(`again: ldstr "line" ${PRINT} br again`));
    await page.click("#run");
    await until(page, "#output .gap", /There is more output/);
    await page.focus(".cm-content");
    await pressWithControl(page, "a");
    await page.keyboard.press("Escape");
    assert.equal(await text(page, "#status"), "Stopped.");
  }));

test("a program that takes all memory gets a message, and the page goes on", () =>
  withPlayground(async (page) => {
    const hoard = `.locals (object kept)
      more: ldc.i4 10000 newarr object dup ldc.i4.0 ldloc kept stelem.ref stloc kept br more`;
    await write(page, main(hoard));
    await run(page);
    assert.match(await text(page, "#ending"), /OutOfMemoryException[^]*memory/);
    assert.match(await text(page, ".cm-content"), /br more/);

    await page.select("#menu", "boxing/snapshot.il");
    await until(page, "#output", /^100\n42\n$/);
  }));
