// Finds objects by what the recording has of them.

/**
 * @param {Recording} recording
 * @param {HeapObject[]} objects
 * @param {string} query In lower case.
 * @returns {{ found: HeapObject[], isPartial: boolean }} It is partial if it read only the start of some value.
 */
function findObjects(recording, objects, query) {
  // A whole name finds only its own, so `Node` is not also `Node[]`.
  const exact = objects.filter((it) => [it.name, typeOf(it)].some((text) => text.toLowerCase() === query));
  if (exact.length > 0) return { found: exact, isPartial: false };

  /** @type {(object: HeapObject) => Cell[]} */
  const cellsOf = ({ cells }) => cells.map((index) => row(recording.cells, index));
  /** @type {(object: HeapObject) => string[]} */
  const textsOf = (object) => [
    object.name,
    object.kind,
    typeOf(object),
    object.summary,
    ...cellsOf(object).flatMap(({ role, value }) => (role === "data" ? value.text : [])),
  ];
  /** @type {(cell: Cell) => boolean} */
  const isCut = ({ role, value }) => role === "omitted" || (role === "data" && value.text.includes("..."));
  return {
    found: objects.filter((object) => textsOf(object).some((text) => text.toLowerCase().includes(query))),
    isPartial: objects.some((object) => cellsOf(object).some(isCut)),
  };
}
