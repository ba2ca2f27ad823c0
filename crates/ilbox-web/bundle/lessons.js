// Every IL file under `programs/`, in the order of the tutorial.
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join, sep } from "node:path";

const FIRST = "boxing/snapshot.il";
const CHAPTERS = new Map([
  ["boxing", "What a box is"],
  ["layout", "Where the bytes go"],
  ["hidden", "Boxes that you did not write"],
  ["gc", "The garbage collector"],
  ["blocks", "Blocks"],
  ["bench", "Benchmarks"],
  ["lab", "The GC lab"],
]);

/**
 * @param {string} programs
 * @returns {typeof LESSONS}
 */
export function lessons(programs) {
  const files = readdirSync(programs, { recursive: true, encoding: "utf8" });
  const paths = files.filter((path) => path.endsWith(".il")).map((path) => path.replaceAll(sep, "/"));
  const ordered = [FIRST, ...paths.filter((path) => path !== FIRST).sort()];
  const folders = new Set([...CHAPTERS.keys(), ...ordered.map(dirname)]);
  return [...folders].flatMap((folder) =>
    ordered
      .filter((path) => dirname(path) === folder)
      .map((path) => ({
        chapter: CHAPTERS.get(folder) ?? folder,
        path,
        text: readFileSync(join(programs, path), "utf8"),
      })),
  );
}
