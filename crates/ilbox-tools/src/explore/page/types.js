// Tells types apart where objects are too many to spell them out: a sign and a colour for each, and a search.

/** Successive hues lie far apart. */
const GOLDEN_ANGLE = 137.5;

/**
 * @param {HeapObject} object
 * @returns {string} Arrays of one type are alike, whatever their lengths.
 */
function typeOf({ kind }) {
  return kind.replace(/\[\d+\]$/, "[]");
}

/**
 * @param {HeapObject[]} objects
 * @returns {[type: string, count: number][]} The most frequent first.
 */
function countTypes(objects) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const type of objects.map(typeOf)) counts.set(type, (counts.get(type) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

/**
 * @param {string} type
 * @param {Set<string>} taken
 * @returns {string} Its initial, or else that and another letter. It has no digit, which would read as a name.
 */
function freeSign(type, taken) {
  const letters = type.replace(/^boxed |^__\w+ /, "").match(/[a-z]/gi) ?? [];
  const [initial = "X", ...rest] = letters;
  const capitals = rest.filter((letter) => letter < "a");
  const alphabet = [..."abcdefghijklmnopqrstuvwxyz"];
  let endings = ["", ...capitals, ...rest, ...alphabet];
  for (let starts = [initial]; ; starts = alphabet) {
    const signs = starts.flatMap((start) => endings.map((end) => start.toUpperCase() + end.toLowerCase()));
    const free = signs.find((sign) => !taken.has(sign));
    if (free) return free;
    endings =
      starts === alphabet ? endings.flatMap((end) => alphabet.map((letter) => end + letter)) : alphabet;
  }
}

class TypesView {
  /** @param {Recording} recording */
  constructor(recording) {
    const { objects } = recording;
    this.recording = recording;
    this.key = new TypeKey();
    this.search = /** @type {HTMLInputElement} */ (byId("search"));
    /** @type {Map<string, { letter: string, hue: number }>} They hold throughout the replay. */
    this.signs = new Map();
    const taken = new Set();
    for (const [type] of countTypes([...new Map(objects.map((it) => [it.name, it])).values()])) {
      const letter = freeSign(type, taken);
      this.signs.set(type, { letter, hue: (200 + GOLDEN_ANGLE * taken.size) % 360 });
      taken.add(letter);
    }
    /** @type {Name[]} The drawn objects that the search finds. */
    this.matches = [];
  }

  /**
   * @param {string} type
   * @param {HTMLElement} tile Is given the type's colour.
   * @returns {HTMLElement} Its sign.
   */
  sign(type, tile) {
    const { letter = "", hue = 0 } = this.signs.get(type) ?? {};
    tile.style.setProperty("--hue", String(hue));
    tile.classList.add("typed");
    return element("span", "letter", letter);
  }

  /**
   * Makes the key, and dims the objects that the search does not find.
   * @param {HeapObject[]} drawn
   * @param {Map<Name, HTMLElement>} chips
   */
  show(drawn, chips) {
    const query = this.search.value.trim().toLowerCase();
    const counts = countTypes(drawn);
    const { found, isPartial } = query
      ? findObjects(this.recording, drawn, query)
      : { found: [], isPartial: false };
    this.matches = found.map(({ name }) => name);
    const matching = new Set(this.matches);
    for (const [name, chip] of chips) chip.classList.toggle("dimmed", query !== "" && !matching.has(name));

    const isNeeded = byId("heap").querySelector(".typed") !== null;
    const entries = (isNeeded ? counts : []).map(([type, count]) => {
      const tile = element("span", "tile");
      const entry = element("button", "", fill(tile, this.sign(type, tile)), element("span", "type", type));
      entry.title = printable(type);
      entry.append(element("small", "", grouped(count)));
      entry.dataset["type"] = type;
      entry.setAttribute("aria-pressed", String(type.toLowerCase() === query));
      return entry;
    });
    const verdict = `Found ${grouped(found.length)} of the ${grouped(drawn.length)} drawn`;
    const remarks = query ? [element("b", "", verdict)] : [];
    if (isPartial) remarks.push(element("small", "caveat", "Long values are searched only at their start."));
    this.key.show(remarks, entries);
  }

  /** @param {string} type Is searched for, or no longer. */
  toggle(type) {
    this.search.value = this.search.value === type ? "" : type;
  }
}
