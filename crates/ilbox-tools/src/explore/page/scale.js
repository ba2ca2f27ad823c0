// Chooses the scale at which a flat space is drawn, and which of its rows are.

/** @typedef {Stretch & { index: number, rows: number[] }} Part With the offsets at which its drawn rows start. */
/** @typedef {{ rowBytes: number, density: Density, parts: Part[] }} Scale */

/**
 * The first that fits the panel is taken.
 * @type {[rowBytes: number, density: Density][]}
 */
const SCALES = [
  [128, "roomy"],
  [256, "named"],
  [512, "crowded"],
  [1024, "crowded"],
  [2048, "crowded"],
  [4096, "crowded"],
  [8192, "crowded"],
  [16384, "crowded"],
];

/** The one for objects so scattered that the panel has to scroll. */
const SCROLLING_SCALE = 3;

/** In rem, about as the styles make them. */
const HEIGHTS = { panel: 21, roomy: 4.4, named: 2.6, crowded: 1, fold: 1.1, heading: 1.6, otherStrip: 4 };

/**
 * A row is drawn if one of the stretches starts or ends in it. So all that lies between two drawn rows is alike.
 * @param {Timeline} timeline
 * @param {Flat} flat
 * @param {Stretch[]} stretches
 * @returns {Scale}
 */
function chooseScale({ spaces, telling: { division } }, flat, stretches) {
  const size = division?.size ?? flat.size;
  const always = Array.from({ length: division?.count ?? 1 }, (_, index) => index);
  // The last word, and not the last byte: only multiples of 8 are exact in the largest heaps.
  const edges = stretches.flatMap(({ start, end }) => [start, end - 8]);
  const scales = SCALES.map(([rowBytes, density]) => {
    const rowsByPart = new Map(always.map((index) => [index, new Set([index * size])]));
    for (const edge of edges) {
      const index = Math.floor(edge / size);
      rowsByPart.set(index, (rowsByPart.get(index) ?? new Set()).add(edge - ((edge % size) % rowBytes)));
    }
    const parts = [...rowsByPart]
      .sort(([a], [b]) => a - b)
      .map(([index, starts]) => {
        const [start, end] = [index * size, Math.min((index + 1) * size, flat.size)];
        // One row takes little more room than the words that would stand for it.
        for (const at of [start - rowBytes, ...starts]) {
          const next = at + rowBytes;
          if (next < end && (starts.has(next + rowBytes) || next + rowBytes >= end)) starts.add(next);
        }
        return { index, start, end, rows: [...starts].sort((a, b) => a - b) };
      });
    const folds = parts.flatMap(({ rows, end }) =>
      rows.filter((start, at) => start + rowBytes < (rows[at + 1] ?? end)),
    );
    const height =
      sum(parts.map(({ rows }) => HEIGHTS.heading + rows.length * HEIGHTS[density])) +
      folds.length * HEIGHTS.fold;
    return {
      rowBytes,
      density,
      parts,
      fits: height + (spaces.size - 1) * HEIGHTS.otherStrip <= HEIGHTS.panel,
    };
  });
  return scales.find(({ fits }) => fits) ?? row(scales, SCROLLING_SCALE);
}
