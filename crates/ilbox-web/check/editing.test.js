// The editor, files, and working the page without a mouse.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
  PRINT,
  dropFiles,
  editorText,
  explorer,
  idle,
  main,
  openFile,
  pressWithControl,
  repository,
  run,
  text,
  until,
  withPlayground,
  write,
} from "./playground.js";

const COMPILED = join(repository, "crates/ilbox/tests/programs/compiled/events_and_locks");

test("IL is coloured by what each word is", () =>
  withPlayground(async (page) => {
    await write(
      page,
      main('next: ldc.i4 7 /* box\nbox */ box int32 call void A::add() ldstr "// box" // ret'),
    );
    const words = await Promise.all(
      ["label", "allocating", "instruction", "literal", "comment"].map((kind) => text(page, `.il-${kind}`)),
    );
    assert.deepEqual(words, ["next", "box", "ldc.i4|call|ldstr|ret", '7|"// box"', "/* box|box */|// ret"]);
  }));

test("a mistake is marked at its place as one types, and goes when it is mended", () =>
  withPlayground(async (page) => {
    await write(page, main('ldstr "😀😀" bxo'));
    await until(page, "#problems", /^Error at line 3: .*bxo[^]*box/);
    await until(page, ".cm-lintRange-error", /^bxo$/);
    assert.equal(await text(page, ".cost"), "");

    await write(page, main('ldc.i4.1\nldstr "a"\nadd pop'));
    await until(page, "#problems", /^Error at line 5/);
    await page.click("#problems .link");
    assert.equal(await text(page, ".cm-activeLine"), "add pop");
    await run(page);
    assert.match(await text(page, "#ending"), /snapshot\.il:5/);

    await write(page, main(""));
    await until(page, "#problems", /assembles and verifies/);
    assert.equal(await text(page, ".cm-lintRange"), "");
  }));

test("a dropped assembly runs, survives a reload, and can be edited as IL", () =>
  withPlayground(async (page) => {
    const expected = readFileSync(`${COMPILED}.stdout`, "utf8");
    await dropFiles(page, { "app.dll": readFileSync(`${COMPILED}.dll`) });
    await until(page, "#name", /app\.dll/);
    await idle(page);
    assert.equal(await text(page, "#output"), expected);

    await page.reload();
    await page.waitForSelector("#assembly:not([hidden])");
    await page.click("#as-text");
    await run(page);
    assert.equal(await text(page, "#name, #output"), `app.il|${expected}`);
  }));

test("an assembly's gaps are listed, and one with no lines says how to get them", () =>
  withPlayground(async (page) => {
    const assemblies = join(repository, "crates/ilbox/tests/assemblies");
    await openFile(page, "gaps.dll", readFileSync(join(assemblies, "gaps.dll")));
    await until(
      page,
      "#problems",
      /^Only the ilbox command has --dotnet\.[^]*(Error|Warning): [^]*(Error|Warning): /,
    );
    await openFile(page, "hidden.dll", readFileSync(join(assemblies, "hidden.dll")));
    await until(page, "#ending .note", /DebugType=embedded/);
  }));

test("text is the same however it was saved", () =>
  withPlayground(async (page) => {
    const program = main(`ldstr "é" ${PRINT}`);
    const saved = `\uFEFF${program.replaceAll("\n", "\r\n")}`;
    for (const encoding of /** @type {const} */ (["utf8", "utf16le"])) {
      await openFile(page, `${encoding}.il`, Buffer.from(saved, encoding));
      await until(page, "#name", RegExp(encoding));
      await idle(page);
      assert.deepEqual([await editorText(page), await text(page, "#output")], [program, "é\n"]);
    }
  }));

test("a file that cannot be used is explained, and the text stays", () =>
  withPlayground(async (page) => {
    const before = await editorText(page);
    /** @type {[string, string | Uint8Array, RegExp][]} */
    const files = [
      ["app.cs", "return;", /no compiler.*dotnet build/],
      ["cut.dll", readFileSync(`${COMPILED}.dll`).subarray(0, 700), /Cannot open cut\.dll: cut\.dll/],
      ["huge.il", " ".repeat((8 << 20) + 1), /limit of 8 MiB/],
    ];
    for (const [name, contents, message] of files) {
      await openFile(page, name, contents);
      await until(page, "#notice:not([hidden])", message);
      assert.equal(await editorText(page), before);
    }
    await dropFiles(page, { "a.pdb": Buffer.from(""), "a.il": Buffer.from(main("")) });
    await until(page, "#notice", /has not read a\.pdb/);
  }));

test("Tab reaches every control and leaves the editor, and keys run and choose results", () =>
  withPlayground(async (page) => {
    /** @type {string[]} */
    const reached = [];
    while (reached.length < 20 && reached.at(-1) !== "result-tab") {
      await page.keyboard.press("Tab");
      reached.push(await page.evaluate(() => document.activeElement?.closest("[id]")?.id ?? ""));
    }
    const controls =
      "menu open run stop collector gen0_size heap_limit more-summary share theme editor result-tab";
    assert.deepEqual(reached, controls.split(" "));
    await page.keyboard.press("ArrowRight");
    assert(await page.$("#profile:not([hidden])"));
    await page.keyboard.press("Home");

    const program = main(`ldstr "by key" ${PRINT}`);
    await write(page, program);
    await pressWithControl(page, "Enter");
    await until(page, "#output", /by key/);
    assert.equal(await editorText(page), program);
  }));

test("the page fits a phone, a laptop and a projector, and its text grows with it", () =>
  withPlayground(async (page) => {
    /** @type {number[]} */
    const sizes = [];
    for (const [width, height] of /** @type {const} */ ([
      [390, 800],
      [1024, 768],
      [1280, 720],
      [1920, 1080],
    ])) {
      await page.setViewport({ width, height });
      const [across, down, size] = await page.$eval("html", (root) => [
        root.scrollWidth,
        root.scrollHeight,
        parseFloat(getComputedStyle(root).fontSize),
      ]);
      assert.equal(across, width);
      if (width > 1000) assert.equal(down, height);
      sizes.push(Number(size));
    }
    assert.deepEqual(sizes.map(Math.round), [14, 14, 14, 21]);
  }));

test("the theme follows the system until it is chosen, and the explorer follows the page", () =>
  withPlayground(async (page) => {
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
    await page.waitForSelector('[data-theme="dark"]');
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "light" }]);
    await page.waitForSelector('[data-theme="light"]');
    await page.click("#explorer-tab");
    const frame = await explorer(page);
    await frame.waitForSelector('[data-theme="light"]');
    await page.click("#theme");
    await frame.waitForSelector('[data-theme="dark"]');
    const background = await page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
    assert.equal(await frame.$eval("body", (body) => getComputedStyle(body).backgroundColor), background);
  }));

test("it works in Firefox", () =>
  withPlayground(async (page) => {
    assert.equal(await text(page, "#output, .cost"), "24 B|100\n42\n");
    await page.focus(".cm-content");
    await page.keyboard.type("oops\n");
    await until(page, "#problems", /^Error at line 1/);
    await page.select("#menu", "gc/promotion.il");
    await idle(page);
    await page.click("#share");
    await page.waitForSelector("#sharing[open]");
    await page.keyboard.press("Escape");
    await page.goto(await page.$eval("input#link", (field) => field.value));
    await until(page, "#status", /Press Run/);
    await run(page);
    await page.click("#explorer-tab");
    assert.match(await text(await explorer(page), "h1"), /promotion\.il/);
  }, "firefox"));
