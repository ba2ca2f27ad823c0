// Every program of the tests and the lessons gives the same output and counts in WebAssembly as in the command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { assertSameAsCommand } from "./compare.js";
import { ask } from "./module.js";

const repository = fileURLToPath(new URL("../../..", import.meta.url));
const patterns = [
  "programs/*.il",
  ...["il", "dll", "exe"].map((extension) => `crates/*/tests/*.${extension}`),
];
const programs = execFileSync("git", ["ls-files", ...patterns], { cwd: repository, encoding: "utf8" })
  .trim()
  .split("\n");

/** Its counts are those of the memory that the system gives. */
const FILLS_MEMORY = "crates/ilbox/tests/system_limits/fill.il";

const WHOLE_HEAP = ["semispace", "mark-sweep", "mark-compact", "immix"];

/** @type {Partial<Settings>[]} Heaps so small that short programs are collected. Each gets one in turn. */
const SMALL_HEAPS = [
  { gen0_size: "2K" },
  ...WHOLE_HEAP.map((collector) => ({ collector, heap_limit: "256K" })),
];

test("the programs are found", () => {
  assert(programs.includes("programs/boxing/snapshot.il") && programs.includes(FILLS_MEMORY));
});

programs.forEach((path, index) => {
  const skip = path === FILLS_MEMORY && "it takes all the memory that there is";
  test(path, { skip }, async () => {
    const bytes = readFileSync(join(repository, path));
    const ran = await assertSameAsCommand(bytes, {});
    const fitsGen0 = ran !== undefined && ran.all.bytes < 4 << 20;
    if (fitsGen0) await assertSameAsCommand(bytes, SMALL_HEAPS[index % SMALL_HEAPS.length] ?? {});
  });
});

for (const collector of WHOLE_HEAP) {
  test(`a long run under ${collector}`, async () => {
    const bytes = readFileSync(join(repository, "programs/lab/server.il"));
    const ran = await assertSameAsCommand(bytes, { collector, heap_limit: "2M" });
    assert(ran?.failure === null && ran.collections > 10);
  });
}

test("the host's clock times a pause", async () => {
  const bytes = readFileSync(join(repository, "programs/lab/trees.il"));
  const { ending } = await ask({ job: "run", settings: {} }, { name: "trees.il", bytes });
  assert(ending.kind === "ran");
  assert.match(ending.statistics, /pauses +(?!0\.000)[\d.]+ ms in all/);
});
