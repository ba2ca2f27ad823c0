// The module where its memory runs short.
import assert from "node:assert/strict";
import { test } from "node:test";

import { ask } from "./module.js";

/**
 * @param {string} body
 * @param {Partial<Settings>} settings
 * @returns {Promise<Ran>}
 */
async function run(body, settings) {
  const bytes = Buffer.from(`.method static void Main() { .locals (int32 i, object kept) ${body} ret }`);
  const { ending } = await ask({ job: "run", settings }, { name: "a.il", bytes });
  assert(ending.kind === "ran", JSON.stringify(ending));
  return ending;
}

const GARBAGE =
  "again: ldc.i4 10000 newarr uint8 pop ldloc i ldc.i4.1 add dup stloc i ldc.i4 200000 blt again";

for (const collector of ["generational", "semispace", "mark-sweep", "mark-compact", "immix"]) {
  test(`garbage never exhausts a heap that does not fit, and a note tells of it: ${collector}`, async () => {
    const ran = await run(GARBAGE, { collector, gen0_size: "3G", heap_limit: "3G" });
    assert.deepEqual([ran.failure, ran.all.objects], [null, 200_000]);
    assert.match(ran.notes.join(), /short of memory/);
  });
}

test("a full heap is reported when there is no room for another copy of it", async () => {
  const hoard = "more: ldc.i4 10000 newarr object dup ldc.i4.0 ldloc kept stelem.ref stloc kept br more";
  const ran = await run(hoard, { collector: "semispace", heap_limit: "600M" });
  assert.match(String(ran.failure), /OutOfMemoryException[^]*629,145,600 bytes/);
});

test("a heap that fits has no note", async () => {
  assert.deepEqual((await run(GARBAGE, { gen0_size: "64M" })).notes, []);
});

test("an array of about 4 GiB does not wrap round to a small one", async () => {
  for (const length of [2 ** 29 - 200_000, 2 ** 29 - 3, 2 ** 29, 2 ** 30 + 1]) {
    const ran = await run(`ldc.i4 ${length} newarr int64 pop`, { heap_limit: "64G" });
    assert.match(String(ran.failure), /OutOfMemoryException/);
  }
});
