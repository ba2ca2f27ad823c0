// What keeps an object alive. The recording has a path to each that is drawn, unless it is garbage.

/**
 * The last link of a path, which may skip objects.
 * @typedef {{ from: Name | null, label: string, skipped: number }} Keeper
 */

/** The middle of a longer path is left out. */
const MAX_PATH_LINKS = 6;

/**
 * The links from a root to an object.
 * @param {Scene} scene
 * @param {Name} name
 * @returns {(Keeper & { to: Name })[]}
 */
function pathTo({ keepers }, name) {
  const path = [];
  for (let to = name, keeper = keepers.get(to); keeper; keeper = keepers.get(to)) {
    path.push({ ...keeper, to });
    to = keeper.from ?? "";
  }
  return path.reverse();
}

/**
 * @param {Scene} scene
 * @param {HeapObject} object
 * @returns {boolean}
 */
function isUnreachable({ keepers }, { name, space }) {
  return space !== STATIC_SPACE && !keepers.has(name);
}

/**
 * @param {Scene} scene
 * @param {Name} name
 * @returns {Child[]}
 */
function pathInWords(scene, name) {
  const path = pathTo(scene, name);
  if (path.length > MAX_PATH_LINKS) {
    const middle = path.slice(2, 3 - MAX_PATH_LINKS);
    const skipped = sum(middle.map((link) => link.skipped + 1)) - 1;
    path.splice(2, middle.length, { ...row(middle, 0), skipped, to: row(middle, middle.length - 1).to });
  }
  return path.flatMap(({ label, skipped, to }) => [
    label,
    skipped > 0 && ` → ${counted(skipped, "more object")}`,
    " → ",
    objectButton(to, "value", to),
  ]);
}

/**
 * @param {Scene} scene
 * @param {HeapObject} object
 * @returns {Child[]}
 */
function keptAliveBy(scene, object) {
  if (object.space === STATIC_SPACE) return ["the runtime: static data is never collected"];
  if (!isUnreachable(scene, object)) return pathInWords(scene, object.name);
  const { gc } = scene.moment;
  const isDecided = gc !== null && gc.phase !== "roots" && gc.phase !== "cards";
  if (isDecided && gc.forFinalizers.has(object.name))
    return ["nothing: no root reaches it, but it is kept until a finalizer has run"];
  const dies = isDecided && gc.collection.fates.some(([name, to]) => name === object.name && to === null);
  return [`nothing: no root reaches it, so it ${dies ? "dies in this collection" : "is garbage"}`];
}
