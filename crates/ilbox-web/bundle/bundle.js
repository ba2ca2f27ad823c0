// Makes the playground's folder: `node bundle.js MODULE FOLDER`.
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createHash } from "node:crypto";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { answer } from "../page/machine.js";
import { lessons } from "./lessons.js";
import { licences } from "./licences.js";

const [modulePath, folder] = process.argv.slice(2).map((path) => resolve(path));
if (!modulePath || !folder) throw new Error("usage: node bundle.js MODULE FOLDER");
const crate = fileURLToPath(new URL("..", import.meta.url));

const wasm = readFileSync(modulePath);
const nothing = { name: "", bytes: new Uint8Array() };
const described = await answer(await WebAssembly.compile(wasm), { job: "describe" }, nothing, () => {});
if (described.kind !== "described") throw new Error(JSON.stringify(described));

// The hash keeps a cached page from meeting a module of another build. Hosts treat `.gz` specially, but not `.gzip`.
const moduleFile = `ilbox-${createHash("sha256").update(wasm).digest("hex").slice(0, 10)}.wasm.gzip`;
/** @type {import("esbuild").BuildOptions} */
const common = { absWorkingDir: crate, bundle: true, minify: true, target: "es2022" };
const worker = buildSync({ ...common, entryPoints: ["page/worker.js"], write: false }).outputFiles[0]?.text;
const constants = {
  OPCODES: described.opcodes,
  COLLECTORS: described.collectors,
  LESSONS: lessons(join(crate, "../../programs")),
  WORKER_SCRIPT: worker,
  MODULE_FILE: moduleFile,
};

mkdirSync(folder, { recursive: true });
for (const old of readdirSync(folder).filter((name) => name.endsWith(".wasm.gzip")))
  rmSync(join(folder, old));
const { metafile } = buildSync({
  ...common,
  entryPoints: ["page/main.js", "page/playground.css"].map((path) => ({ in: path, out: "playground" })),
  outdir: folder,
  // The offline pages' helpers are a plain script, whose functions are global.
  banner: { js: readFileSync(join(crate, "../ilbox-tools/src/page/dom.js"), "utf8") },
  define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  metafile: true,
});
copyFileSync(join(crate, "page/index.html"), join(folder, "index.html"));
writeFileSync(join(folder, moduleFile), gzipSync(wasm, { level: 9 }));
writeFileSync(join(folder, "licences.txt"), licences(crate, Object.keys(metafile.inputs)));

const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
console.log(`The playground is in ${folder}, and takes ${(bytes / 1e6).toFixed(2)} MB.`);
