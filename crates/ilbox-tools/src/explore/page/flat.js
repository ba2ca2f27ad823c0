// A flat space, drawn to scale in rows of offsets. So an object moves on the page only if it moves in the heap.

/**
 * An object, what its copy left behind, or a gap.
 * @typedef {Stretch & { object?: HeapObject, isOriginal?: boolean, isHole?: boolean, isUnknown?: boolean }} Piece
 */
/** @typedef {(object: HeapObject, density: Density) => HTMLElement} ChipMaker */

/**
 * @typedef {object} Sheet What all the rows of one moment share.
 * @property {Scene} scene
 * @property {Scale} scale
 * @property {Stretch[]} unknown Where a gap may hold objects that are not drawn.
 * @property {Piece[]} living The objects that keep a line in use.
 * @property {ChipMaker} draw
 */

/** The shares of a row that a name needs, the same with its type's letter and a mark, and a few words. */
const NAME_SHARE = 0.06;
const CHIP_SHARE = 0.11;
const WORDS_SHARE = 0.18;

class FlatView {
  /**
   * @param {Timeline} timeline
   * @param {Flat} flat
   */
  constructor(timeline, flat) {
    this.timeline = timeline;
    this.flat = flat;
    this.division = timeline.telling.division;
    const whole = chooseScale(timeline, flat, placed(timeline.objects.everyValue()));
    /** A small replay keeps one scale throughout. */
    this.steadyScale = whole.density === "crowded" ? null : whole;
    this.sizes = new Map(timeline.recording.objects.map(({ name, size }) => [name, size]));
  }

  /**
   * @param {Scene} scene
   * @param {ChipMaker} draw
   * @returns {HTMLElement[]}
   */
  strips(scene, draw) {
    const { gc, sizes } = scene.moment;
    const fates = gc?.collection.fates ?? [];
    const objects = placed([...scene.objects.values()]);
    // Old and new places both count, so that the scale holds through a collection.
    const places = fates.flatMap(([name, , , ...offsets]) =>
      offsets.flatMap((start) =>
        typeof start === "number" ? [{ start, end: start + (this.sizes.get(name) ?? 8) }] : [],
      ),
    );
    const undrawn = sizes[0] - sum(objects.map(({ start, end }) => end - start));
    const unknown = undrawn > 0 ? extents(scene) : [];
    const scale =
      (undrawn === 0 && this.steadyScale) ||
      chooseScale(this.timeline, this.flat, [...objects, ...places, ...unknown]);
    const dead = new Set(
      gc?.phase === "survivors" ? fates.filter(([, to]) => to === null).map(([name]) => name) : [],
    );
    const living = objects.filter(({ object }) => !dead.has(object?.name ?? ""));
    const sheet = { scene, scale, unknown, living, draw };

    const pieces = [...objects, ...originals(scene)].sort((a, b) => a.start - b.start);
    const strips = scale.parts.map((part) =>
      this.#strip(
        sheet,
        part,
        pieces.filter((piece) => overlap(piece, part) > 0),
      ),
    );
    const remarks = [
      this.#otherParts(sheet, pieces),
      undrawn > 0 && `${counted(undrawn, "byte")} of objects are not drawn.`,
    ];
    const remark = remarks.filter(Boolean).join(" ");
    return remark ? [element("p", "remark", remark), ...strips] : strips;
  }

  /**
   * @param {Sheet} sheet
   * @param {Piece[]} pieces
   * @returns {string | false}
   */
  #otherParts({ scale, unknown }, pieces) {
    const { division, flat } = this;
    if (!division || division.count) return false;
    const others = Math.ceil(flat.size / division.size) - scale.parts.length;
    /** @type {(stretch: Stretch) => boolean} */
    const isShown = (stretch) =>
      sum(scale.parts.map((part) => overlap(stretch, part))) === stretch.end - stretch.start;
    const areFree = [...pieces, ...unknown].every(isShown);
    return others > 0 && `Not shown: ${counted(others, `${areFree ? "free " : ""}${division.noun}`)}.`;
  }

  /**
   * @param {Sheet} sheet
   * @param {Part} part
   * @param {Piece[]} pieces Those that lie in it, lowest first.
   * @returns {HTMLElement}
   */
  #strip(sheet, part, pieces) {
    const { scene, scale } = sheet;
    const { division } = this;
    const { gc } = scene.moment;
    const { role, isCollected } = division?.role?.(part.index, scene.moment) ?? {
      role: "",
      isCollected: gc !== null && gc.phase !== "after",
    };
    const title = division ? `${division.noun} ${grouped(division.first + part.index)}` : "heap";
    const heading = element(
      "h3",
      "",
      role ? `${title}: ${role}` : title,
      element("small", "", fullness(sheet, part, pieces, !division)),
    );

    // Only where objects are freed one by one is a gap between two of them a hole to be filled.
    const all = withGaps(part, pieces, !division, sheet.unknown);
    /** @type {HTMLElement[]} */
    const rows = [];
    let reached = part.start;
    for (const start of [...part.rows, part.end]) {
      if (start > reached) rows.push(fold({ start: reached, end: start }, all));
      reached = Math.min(start + scale.rowBytes, part.end);
      if (start === part.end) break;
      rows.push(element("span", "offset", grouped(start)), track(sheet, { start, end: reached }, all));
    }
    const classes = `strip part space-0${isCollected ? " condemned" : ""}`;
    const table = element("div", `rows ${scale.density}`, ...rows);
    // The parts line up, so that an offset within one is at the same place in each.
    table.style.setProperty("--digits", String(grouped(scale.parts.at(-1)?.rows.at(-1) ?? 0).length));
    return element("div", classes, heading, table);
  }
}

/**
 * @param {HeapObject[]} objects
 * @returns {Piece[]} Those that lie in the flat space.
 */
function placed(objects) {
  return objects.flatMap((object) =>
    object.offset === undefined ? [] : [{ start: object.offset, end: object.offset + object.size, object }],
  );
}

/**
 * @param {Scene} scene
 * @returns {Stretch[]} Every object lies in one of them.
 */
function extents({ moment: { gc, step }, telling }) {
  const clearing = gc?.collection.clearing;
  if (!gc || !clearing) return step.extent ? [step.extent] : [];
  if (gc.phase === "after") return [clearing.after];
  return gc.phase === telling.movesIn ? [clearing.before, clearing.after] : [clearing.before];
}

/**
 * @param {Scene} scene
 * @returns {Piece[]} Where the objects lay that have been copied, until the collection frees those places.
 */
function originals({ moment: { gc }, telling, objects }) {
  if (gc?.phase !== telling.movesIn || gc.phase === "after") return [];
  return gc.collection.fates.flatMap(([name, , hasMoved, start]) => {
    const object = objects.get(name);
    return object && hasMoved && start !== undefined
      ? [{ start, end: start + object.size, object, isOriginal: true }]
      : [];
  });
}

/**
 * @param {Stretch} a
 * @param {Stretch} b
 * @returns {number} The bytes that they share.
 */
function overlap(a, b) {
  return Math.max(0, Math.min(a.end, b.end) - Math.max(a.start, b.start));
}

/**
 * @param {Part} part
 * @param {Piece[]} pieces
 * @param {boolean} hasHoles
 * @param {Stretch[]} unknown
 * @returns {Piece[]}
 */
function withGaps(part, pieces, hasHoles, unknown) {
  const bounds = unknown.flatMap(({ start, end }) => [start, end]).sort((a, b) => a - b);
  /** @type {(start: number, end: number, isHole: boolean) => Piece[]} */
  const gaps = (start, end, isHole) =>
    [start, ...bounds.filter((bound) => start < bound && bound < end)].map((from, index, cuts) => {
      const gap = { start: from, end: cuts[index + 1] ?? end };
      return { ...gap, isHole, isUnknown: unknown.some((stretch) => overlap(stretch, gap) > 0) };
    });
  const all = pieces.flatMap((piece, index) => [
    ...gaps(pieces[index - 1]?.end ?? part.start, piece.start, hasHoles),
    piece,
  ]);
  return [...all, ...gaps(pieces.at(-1)?.end ?? part.start, part.end, false)].filter(
    ({ start, end }) => start < end,
  );
}

/**
 * @param {Sheet} sheet
 * @param {Part} part
 * @param {Piece[]} pieces
 * @param {boolean} isWhole
 * @returns {string}
 */
function fullness({ scene, unknown }, part, pieces, isWhole) {
  /** @type {(pieces: Piece[]) => number} */
  const bytes = (pieces) => sum(pieces.map((piece) => overlap(piece, part)));
  const size = briefSize(part.end - part.start);
  if (unknown.some((stretch) => overlap(stretch, part) > 0))
    return isWhole ? `${briefSize(scene.moment.sizes[0])} of ${size}` : size;
  const garbage = bytes(pieces.filter(({ object }) => object && isUnreachable(scene, object)));
  return `${briefSize(bytes(pieces))} of ${size}${garbage > 0 ? `, ${briefSize(garbage)} unreachable` : ""}`;
}

/**
 * Stands for rows in which nothing starts or ends.
 * @param {Stretch} rows
 * @param {Piece[]} pieces
 * @returns {HTMLElement}
 */
function fold(rows, pieces) {
  const { object, isUnknown } = pieces.find((piece) => overlap(piece, rows) > 0) ?? {};
  const what = object ? `of ${object.name}` : isUnknown ? "not drawn" : "empty";
  return element("span", "fold", `⋯ ${briefSize(rows.end - rows.start)} ${what} ⋯`);
}

/**
 * One row.
 * @param {Sheet} sheet
 * @param {Stretch} bytes
 * @param {Piece[]} pieces
 * @returns {HTMLElement}
 */
function track(sheet, bytes, pieces) {
  const { scene, scale, unknown, living } = sheet;
  /** @type {(drawn: HTMLElement, stretch: Stretch) => HTMLElement} */
  const put = (drawn, stretch) => {
    drawn.style.left = `${(100 * Math.max(0, stretch.start - bytes.start)) / scale.rowBytes}%`;
    drawn.style.width = `${(100 * overlap(stretch, bytes)) / scale.rowBytes}%`;
    return drawn;
  };
  const drawn = pieces
    .filter((piece) => overlap(piece, bytes) > 0)
    .map((piece) => put(drawPiece(sheet, piece, bytes), piece));
  const line = scene.telling.division?.line;
  for (let start = bytes.start; line && start < bytes.end; start += line) {
    const stretch = { start, end: start + line };
    const isUsed = living.some((piece) => overlap(piece, stretch) > 0);
    if (isUsed || unknown.every((other) => overlap(other, stretch) === 0))
      drawn.push(put(element("span", `heap-line${isUsed ? " used" : ""}`), stretch));
  }
  return element("div", "track", ...drawn);
}

/**
 * As much of a piece as lies in a row.
 * @param {Sheet} sheet
 * @param {Piece} piece
 * @param {Stretch} bytes
 * @returns {HTMLElement}
 */
function drawPiece({ scene, scale, draw }, piece, bytes) {
  const { object, start, end } = piece;
  const share = overlap(piece, bytes) / scale.rowBytes;
  const isMain = isLabelledIn(piece, bytes, scale);
  if (!object) {
    const [classes, words] = piece.isUnknown
      ? ["unknown", "not drawn"]
      : piece.isHole
        ? ["gap hole", isMain ? `hole: ${briefSize(end - start)}` : "the same hole"]
        : ["gap", "empty"];
    const gap = element("span", classes, share >= WORDS_SHARE && words);
    gap.title = `${counted(end - start, "byte")} at offset ${grouped(start)}, ${piece.isUnknown ? "not drawn" : "empty"}`;
    return gap;
  }
  const name = share >= NAME_SHARE && object.name;
  if (piece.isOriginal) {
    const original = element("span", "original", name && `${share >= WORDS_SHARE ? "was " : ""}${name}`);
    if (isMain) original.dataset["original"] = object.name;
    return original;
  }
  if (isMain)
    return draw(object, scale.density === "crowded" && share >= CHIP_SHARE ? "named" : scale.density);
  return element("span", `rest${isUnreachable(scene, object) ? " garbage" : ""}`, name);
}

/**
 * Whether a row is the one that labels a piece: the first of those that have the most of it.
 * @param {Piece} piece
 * @param {Stretch} bytes
 * @param {Scale} scale
 * @returns {boolean}
 */
function isLabelledIn(piece, bytes, { parts, rowBytes }) {
  const rows = parts.flatMap((part) =>
    overlap(piece, part) > 0
      ? part.rows.map((start) => ({ start, end: Math.min(start + rowBytes, part.end) }))
      : [],
  );
  const widest = rows.reduce((best, next) => (overlap(piece, next) > overlap(piece, best) ? next : best));
  return widest.start === bytes.start;
}
