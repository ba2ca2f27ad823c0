// Every program of the tests and the lessons gives the same output and counts in WebAssembly as in the command.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { assertSameAsCommand } from "./compare.js";
import { ask } from "./module.js";

const repository = fileURLToPath(new URL("../../..", import.meta.url));
const folders = ["programs", ...readdirSync(join(repository, "crates")).map((crate) => `crates/${crate}`)];
const programs = folders
  .flatMap((folder) => readdirSync(join(repository, folder)).map((name) => `${folder}/${name}`))
  .filter((path) => /^programs\/|\/tests$/.test(path))
  .flatMap((folder) =>
    readdirSync(join(repository, folder), { recursive: true, encoding: "utf8" }).map(
      (it) => `${folder}/${it}`,
    ),
  )
  .filter((path) => /\.(il|dll|exe)$/.test(path))
  .sort();

/** Its counts are those of the memory that the system gives. */
const FILLS_MEMORY = "crates/ilbox/tests/system_limits/fill.il";

/** @type {Partial<Settings>[]} Heaps so small that short programs are collected. Each program gets one in turn. */
const SMALL_HEAPS = [
  { gen0_size: "2K" },
  ...["semispace", "mark-sweep", "mark-compact", "immix"].map((collector) => ({
    collector,
    heap_limit: "256K",
  })),
];

test("the programs are found", () => {
  assert(programs.includes("programs/boxing/snapshot.il") && programs.includes(FILLS_MEMORY));
});

programs.forEach((path, index) => {
  const skip = path === FILLS_MEMORY && "it takes all the memory that there is";
  test(path, { skip }, async () => {
    const bytes = readFileSync(join(repository, path));
    const hasRun = await assertSameAsCommand(bytes, {});
    if (hasRun) await assertSameAsCommand(bytes, SMALL_HEAPS[index % SMALL_HEAPS.length] ?? {});
  });
});

test("the host's clock times a pause", async () => {
  const bytes = readFileSync(join(repository, "programs/lab/trees.il"));
  const { ending } = await ask({ job: "run", settings: {} }, { name: "trees.il", bytes });
  assert(ending.kind === "ran");
  assert.match(ending.statistics, /pauses +(?!0\.000)[\d.]+ ms in all/);
});
