// Tells types apart where objects are too many to spell them out: a letter and a colour for each, and a search.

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

class TypesView {
  /** @param {Recording} recording */
  constructor({ objects }) {
    this.search = /** @type {HTMLInputElement} */ (byId("search"));
    /** @type {Map<string, { letter: string, hue: number }>} They hold throughout the replay. */
    this.signs = new Map();
    const taken = new Set();
    for (const [type] of countTypes([...new Map(objects.map((it) => [it.name, it])).values()])) {
      const own = type.replace(/^boxed |^__\w+ /, "").match(/[a-z]/gi) ?? [];
      const candidates = own.flatMap((letter) => [letter.toUpperCase(), letter.toLowerCase()]);
      const letter = candidates.find((letter) => !taken.has(letter)) ?? String(taken.size);
      this.signs.set(type, { letter, hue: (200 + GOLDEN_ANGLE * taken.size) % 360 });
      taken.add(letter);
    }
    /** @type {Name[]} The drawn objects that the search finds. */
    this.matches = [];
  }

  /**
   * @param {string} type
   * @param {HTMLElement} tile Is given the type's colour.
   * @returns {HTMLElement} Its letter.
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
    // A whole name finds only its own, so `Node` is not also `Node[]`.
    const exact = drawn.filter((it) => [it.name, typeOf(it)].some((text) => text.toLowerCase() === query));
    const found = exact.length > 0 ? exact : drawn.filter((object) => mentions(object, query));
    this.matches = query ? found.map(({ name }) => name) : [];
    const matching = new Set(this.matches);
    for (const [name, chip] of chips) chip.classList.toggle("dimmed", query !== "" && !matching.has(name));

    const isNeeded = byId("heap").querySelector(".typed") !== null;
    const entries = (isNeeded ? counts : []).map(([type, count]) => {
      const tile = element("span", "tile");
      const entry = element("button", "", fill(tile, this.sign(type, tile)), type);
      entry.append(element("small", "", grouped(count)));
      entry.dataset["type"] = type;
      entry.setAttribute("aria-pressed", String(type.toLowerCase() === query));
      return entry;
    });
    const verdict = `Found ${grouped(found.length)} of the ${grouped(drawn.length)} drawn`;
    fill(byId("types"), query !== "" && element("b", "", verdict), ...entries);
  }

  /** @param {string} type Is searched for, or no longer. */
  toggle(type) {
    this.search.value = this.search.value === type ? "" : type;
  }
}

/**
 * @param {HeapObject} object
 * @param {string} query In lower case.
 * @returns {boolean}
 */
function mentions(object, query) {
  return [object.name, object.kind, typeOf(object), object.summary].some((text) =>
    text.toLowerCase().includes(query),
  );
}
