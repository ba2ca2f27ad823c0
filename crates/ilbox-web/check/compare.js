// Compares what the module says of a program with what the command says, text for text. ILBOX names the command.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { tmpdir } from "node:os";

import { ask } from "./module.js";

const COLLECTIONS_LOGGED = 200;
const LOG_LINE = /gc \d+: .* ms\n/g;

/**
 * The program comes on standard input, so that the command too finds no file beside it.
 * @param {string[]} args
 * @param {Uint8Array} program
 * @returns {Promise<{ status: number | null, out: string, error: string }>}
 */
function command(args, program) {
  return new Promise((resolve) => {
    const options = { cwd: tmpdir(), maxBuffer: 1 << 28 };
    const child = execFile(String(process.env["ILBOX"]), [...args, "-"], options, (_, out, error) =>
      resolve({ status: child.exitCode, out, error }),
    );
    child.stdin?.end(program);
  });
}

/**
 * @param {string} text
 * @returns {string}
 */
function untimed(text) {
  return text.replace(/\d+\.\d{3} ms/g, "… ms");
}

/**
 * @param {Uint8Array} bytes
 * @param {Partial<Settings>} settings
 * @returns {Promise<Ran | undefined>} Nothing, if both refuse the program.
 */
export async function assertSameAsCommand(bytes, settings) {
  const flags = Object.entries(settings).flatMap(([name, value]) => [`--${name.replace("_", "-")}`, value]);
  const commands = Promise.all([
    command(["run", "--stats", "--gc-log", ...flags], bytes),
    command(["profile", "--top", "100", ...flags], bytes),
    command(["layout"], bytes),
  ]);
  const { ending: ran, out, error, gap } = await ask({ job: "run", settings }, { name: "<stdin>", bytes });
  const [run, profile, layout] = await commands;
  assert.deepEqual([out, gap], [run.out, ""]);
  if (ran.kind === "failed") {
    assert.deepEqual(
      [error + ran.message, 2],
      [run.error.slice(0, error.length + ran.message.length), run.status],
    );
    return undefined;
  }
  assert(ran.kind === "ran");
  // A process has only the low byte.
  assert.equal(ran.exit_code & 0xff, run.status);
  const report = [error, ran.failure === null ? "" : `${ran.failure}\n`, `${ran.statistics}\n`].join("");
  assert.equal(untimed(report), untimed(run.error.replace(LOG_LINE, "")));
  const log = run.error.match(LOG_LINE)?.slice(0, COLLECTIONS_LOGGED) ?? [];
  assert.deepEqual((ran.gc_log.match(LOG_LINE) ?? []).map(untimed), log.map(untimed));
  assert.equal(untimed(`${out}\n${ran.profile.line}`), untimed(profile.out));
  assert.equal(ran.own_layouts, layout.out + layout.error);
  return ran;
}
