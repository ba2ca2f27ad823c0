// The source, with the bytes that each line allocated, and the console.

/** How much of the end of the output is shown. */
const CONSOLE_CHARACTERS = 8000;

class SourceView {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    /** @type {Map<Index, HTMLElement>} */
    this.built = new Map();
    /** @type {Element | undefined} */
    this.current = undefined;
    const totals = recording.run.listings.flatMap((listing) => Object.values(listing.allocations));
    this.mostBytes = totals.reduce((most, { bytes }) => Math.max(most, bytes), 1);
  }

  /** @param {Moment} moment */
  show({ step }) {
    const { places, frames, run } = this.recording;
    const innermost = step.frames[0];
    const place = step.place ?? (innermost === undefined ? null : row(frames, innermost).place);
    const listedAt = place === null ? null : row(places, place).listedAt;
    const panel = byId("source");
    this.current?.removeAttribute("aria-current");
    if (!listedAt) {
      fill(byId("source-title"), "Source");
      fill(panel, element("p", "hint", "This code is too long to list."));
      return;
    }
    const [index, line] = listedAt;
    const listing = row(run.listings, index);
    const lines = this.built.get(index) ?? this.#build(listing);
    this.built.set(index, lines);
    fill(byId("source-title"), listing.title);
    if (lines.parentNode !== panel) fill(panel, lines);
    this.current = lines.children[line];
    if (!this.current) return;
    if (step.place !== null) this.current.setAttribute("aria-current", "true");
    reveal(panel, this.current);
  }

  /**
   * @param {Listing} listing
   * @returns {HTMLElement}
   */
  #build(listing) {
    const lines = listing.lines.map((text, index) => {
      const total = listing.allocations[index];
      const cost = element("span", "cost", total && briefSize(total.bytes));
      if (total) {
        cost.title = `${counted(total.objects, "object")}, ${counted(total.bytes, "byte")}`;
        cost.style.setProperty("--share", `${(100 * total.bytes) / this.mostBytes}%`);
      }
      const [, code = text, comment] = /^((?:[^"/]|"[^"]*"|\/(?!\/))*)(\/\/.*)$/.exec(text) ?? [];
      const words = element(
        "code",
        "",
        comment ? code.replace(/(?<=\S)\s+$/, "  ") : code,
        comment && element("i", "", comment),
      );
      words.title = printable(text.trim());
      return element("div", "line", element("span", "number", String(index + 1)), words, cost);
    });
    return element("div", "listing", ...lines);
  }
}

/**
 * @param {Timeline} timeline
 * @param {Moment} moment
 */
function showConsole({ output }, { printed }) {
  const panel = fill(byId("console"), output.slice(Math.max(0, printed - CONSOLE_CHARACTERS), printed));
  panel.scrollTop = panel.scrollHeight;
}
