// The notices of the libraries in the playground, which whoever hosts it hands on to each visitor.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string, folder: string }} Library */

/**
 * @param {string} crate
 * @param {string[]} inputs The files in the page's script.
 * @returns {Library[]}
 */
function packages(crate, inputs) {
  const folders = new Set(inputs.flatMap((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  return [...folders].map((path) => {
    const folder = join(crate, path);
    return { ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder };
  });
}

/**
 * @param {string} crate
 * @returns {Library[]}
 */
function crates(crate) {
  /** @type {(command: string) => string} */
  const cargo = (command) =>
    execFileSync("cargo", [...command.split(" "), "--locked"], {
      cwd: crate,
      encoding: "utf8",
      maxBuffer: 1 << 26,
    });
  const target = "wasm32-unknown-unknown";
  const linked = cargo(`tree --target ${target} --edges normal,no-proc-macro --prefix none`).split(
    / \(.*|\n/,
  );
  /** @type {{ packages: (Library & { source: string | null, manifest_path: string })[] }} */
  const known = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target}`));
  return known.packages
    .filter(({ name, version, source }) => source !== null && linked.includes(`${name} v${version}`))
    .map((it) => ({ ...it, folder: dirname(it.manifest_path) }));
}

/**
 * @param {string} crate
 * @param {string[]} inputs The files in the page's script.
 * @returns {string}
 */
export function licences(crate, inputs) {
  /** @type {Map<string, string[]>} Each text stands once, under all that use it. */
  const users = new Map();
  for (const { name, version, license, folder } of [...packages(crate, inputs), ...crates(crate)]) {
    const files = readdirSync(folder, { withFileTypes: true });
    const notices = files.filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name));
    const texts = notices.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
    for (const text of texts.length > 0 ? texts : ["Its package has no notice."]) {
      users.set(text, [...(users.get(text) ?? []), `${name} ${version} (${license})`]);
    }
  }
  const sections = [...users].map(([text, names]) => `${"=".repeat(80)}\n${names.join("\n")}\n\n${text}\n`);
  return ["\uFEFFThe ilbox playground contains these libraries.\n", ...sections].join("\n");
}
