// The module of the built playground, outside any browser. PLAYGROUND names its folder.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

import { answer } from "../page/machine.js";

assert(process.env["PLAYGROUND"], "run this through .ci/page");
export const site = process.env["PLAYGROUND"];
const file = readdirSync(site).find((name) => name.endsWith(".wasm.gzip"));
export const module = await WebAssembly.compile(gunzipSync(readFileSync(join(site, String(file)))));

/**
 * @param {Job} job
 * @param {Source} source
 * @returns {Promise<{ ending: Ending } & Record<Output["stream"], string>>}
 */
export async function ask(job, source) {
  const written = { out: "", error: "", gap: "" };
  const ending = await answer(module, job, source, ({ stream, text }) => (written[stream] += text));
  return { ending, ...written };
}
