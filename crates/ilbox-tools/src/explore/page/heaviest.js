// The lines that allocated most in the whole run.

/**
 * @param {Recording} recording
 * @returns {HTMLElement}
 */
function heaviestLines({ run }) {
  const { lines, otherLines, otherBytes } = run.heaviest;
  /** @type {(bytes: number) => string} */
  const share = (bytes) => (bytes < run.bytes / 100 ? "<1%" : `${Math.round((100 * bytes) / run.bytes)}%`);
  const items = lines.map(([place, total]) => {
    const { listedAt } = place;
    const text = listedAt ? row(run.listings, listedAt[0]).lines[listedAt[1]] : place.compiledFrom;
    return element(
      "li",
      "",
      element("b", "share", share(total.bytes)),
      placeButton(place, place.lineName ?? place.method),
      lineCost(total, run.bytes),
      element("code", "", text?.trim() || place.instruction),
      element("small", "", `${counted(total.objects, "object")}, in ${place.method}`),
    );
  });
  const rest = `and ${counted(otherLines, "more line")}: ${briefSize(otherBytes)}, ${share(otherBytes)}`;
  return element(
    "div",
    "heaviest",
    element("p", "hint", lines.length > 0 ? "Bytes allocated in the whole run" : "No line allocates."),
    element("ol", "", ...items),
    otherLines > 0 && element("p", "hint", rest),
  );
}
