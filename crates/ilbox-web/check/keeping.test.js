// Links, reloads and drafts: whatever was written comes back, and only as text.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  PRINT,
  address,
  editorText,
  explorer,
  linkTo,
  main,
  openFile,
  repository,
  run,
  text,
  until,
  withPlayground,
  write,
} from "./playground.js";

/** @typedef {import("./playground.js").Page} Page */

const ENDLESS = main("again: br again");

/**
 * Follows a link from outside.
 * @param {Page} page
 * @param {string} link
 * @returns {Promise<void>}
 */
async function follow(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
  await until(page, "#name", /./);
}

/**
 * @param {Page} page
 * @returns {Promise<string>}
 */
async function share(page) {
  await page.click("#share");
  await page.waitForSelector("#sharing[open]");
  await page.keyboard.press("Escape");
  return page.$eval("input#link", (field) => field.value);
}

/**
 * @param {Page} page
 * @returns {Promise<string[]>}
 */
function heapSettings(page) {
  return page.$$eval("#collector, #gen0_size, #heap_limit", (all) =>
    all.map((it) => String(Object(it).value)),
  );
}

/**
 * @param {Page} page
 * @returns {Promise<string[]>} The newest first.
 */
function draftTexts(page) {
  return page.evaluate(() =>
    Object.keys(localStorage)
      .sort()
      .reverse()
      .map((key) => JSON.parse(localStorage[key]).text),
  );
}

test("the text and the settings survive a reload in the middle of a run, and do not run again unasked", () =>
  withPlayground(async (page) => {
    await write(page, ENDLESS);
    await page.type("#gen0_size", "64K\n");
    await until(page, "#status", /Running/);
    await page.reload();
    await until(page, "#status", /Press Run/);
    assert.equal(await editorText(page), ENDLESS);
    assert.deepEqual(await heapSettings(page), ["generational", "64K", ""]);
  }));

test("neither a lesson nor a link costs what was written", () =>
  withPlayground(async (page) => {
    await write(page, ENDLESS);
    const draft = await page.$eval("select#menu", (menu) => menu.value);
    await page.select("#menu", "gc/card.il");
    await follow(page, linkTo({ schema: 1, name: "snapshot.il", text: main("nop") }));
    await page.select("#menu", draft);
    assert.equal(await editorText(page), ENDLESS);
  }));

test("two tabs do not write over one another", () =>
  withPlayground(async (page) => {
    await write(page, "// first");
    const other = await page.browserContext().newPage();
    await other.goto(address);
    await until(other, ".cm-content", /first/);
    await write(other, "// second");
    await other.close();
    await page.reload();
    await until(page, ".cm-content", /first/);
    await write(page, "// third");
    assert.deepEqual(await draftTexts(page), ["// third", "// second"]);
  }));

test("the draft that goes is the one edited longest ago, or one that is emptied", () =>
  withPlayground(async (page) => {
    await page.evaluate(() => {
      for (let day = 10; day < 30; day++) {
        const record = { schema: 1, name: "old.il", text: `// ${day}` };
        localStorage.setItem(`ilbox-draft-${Date.UTC(2020, 0, day)}`, JSON.stringify(record));
      }
    });
    await follow(page, linkTo({ schema: 1, name: "a.il", text: "// only read" }));
    await page.select("#menu", `ilbox-draft-${Date.UTC(2020, 0, 10)}`);
    await write(page, "// 10 again");
    await page.select("#menu", "gc/card.il");
    await write(page, "// new");
    const texts = await draftTexts(page);
    assert.deepEqual(
      [texts.length, ...texts.slice(0, 3), texts.at(-1)],
      [20, "// new", "// 10 again", "// 29", "// 12"],
    );
    await write(page, " ");
    assert.deepEqual(await draftTexts(page), texts.slice(1));
  }));

test("a browser that keeps nothing is said to", () =>
  withPlayground(async (page) => {
    assert(await page.$("#unsaved[hidden]"));
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await write(page, main(`ldstr "still" ${PRINT}`));
    await run(page);
    assert.match(await text(page, "#unsaved:not([hidden]), #output"), /cannot keep.*still/);
    const draft = await page.$eval("select#menu", (menu) => menu.value);
    await page.select("#menu", "gc/card.il");
    await page.select("#menu", draft);
    assert.match(await editorText(page), /still/);
  }));

test("a link carries text or an assembly, and the settings, to someone else", async () => {
  const program = main(`ldstr "日本 😀" ${PRINT}`);
  const compiled = `${repository}/crates/ilbox/tests/programs/compiled/events_and_locks`;
  let [textLink, assemblyLink] = ["", ""];
  await withPlayground(async (page) => {
    await write(page, program);
    await page.select("#collector", "immix");
    await page.type("#heap_limit", "2M");
    textLink = await share(page);
    await openFile(page, "app.dll", readFileSync(`${compiled}.dll`));
    await until(page, "#name", /app\.dll/);
    assemblyLink = await share(page);
  });
  await withPlayground(async (page) => {
    await follow(page, textLink);
    assert.deepEqual([await editorText(page), await text(page, "#status")], [program, "Press Run."]);
    assert.deepEqual(await heapSettings(page), ["immix", "", "2M"]);

    await write(page, ENDLESS);
    assert.equal(page.url(), address, "a reload must not undo the edit");

    await page.goto(`${assemblyLink}).`);
    await until(page, "#name", /app\.dll/);
    await run(page);
    assert.equal(await text(page, "#output"), readFileSync(`${compiled}.stdout`, "utf8"));
  });
});

test("a link of version 1 opens whole", () =>
  withPlayground(async (page) => {
    await follow(page, address + readFileSync(new URL("released/v1.link", import.meta.url), "utf8").trim());
    await run(page);
    assert.deepEqual(await heapSettings(page), ["mark-sweep", "1K", "64K"]);
    assert.equal(await text(page, "#name, #output"), "echo.il|héllo\n");
    await page.click("#explorer-tab");
    assert.match(await text(await explorer(page), "#coverage"), /steps 2 /);
  }));

test("whatever a link holds stays text", () =>
  withPlayground(async (page) => {
    const markup = "</script><img src=x id=planted onerror=alert(1)>";
    const program = `.class '${markup}' {}\n${main(`ldstr "${markup}" ${PRINT} ldc.i4.1 newarr '${markup}' throw`)}`;
    await follow(
      page,
      linkTo({ schema: 1, name: `<b id=planted>&.il`, text: program, settings: { input: markup } }),
    );
    await run(page);
    assert.equal(await text(page, "#name, #output"), `<b id=planted>&.il|${markup}\n`);
    assert((await text(page, "#table")).includes(markup));
    await page.click("#explorer-tab");
    const frame = await explorer(page);
    assert.deepEqual([await page.$("#planted"), await frame.$("#planted")], [null, null]);
    assert.equal(await frame.evaluate(() => origin), "null");
  }));

test("a link that cannot be opened says why, and leaves the program as it was", () =>
  withPlayground(async (page) => {
    await write(page, ENDLESS);
    const good = { schema: 1, name: "a.il", text: main("") };
    /** @type {[string, RegExp][]} */
    const links = [
      [linkTo(good).slice(0, -3), /cut short/],
      [`${address}#v1=%`, /damaged/],
      [linkTo({ ...good, text: 7 }), /damaged/],
      [linkTo({ ...good, settings: { entry: {} } }), /damaged/],
      [linkTo(null), /damaged/],
      [linkTo({ schema: 2 }, 2), /later playground.*version 2/],
      [linkTo({ ...good, text: " ".repeat(17 << 20) }), /limit of 16 MiB/],
    ];
    for (const [link, message] of links) {
      await follow(page, link);
      await until(page, "#notice:not([hidden])", message);
      assert.equal(await editorText(page), ENDLESS);
    }
    await follow(page, linkTo({ ...good, settings: { collector: "zgc" } }));
    await until(page, "#notice", /does not offer the program's collector/);
  }));
