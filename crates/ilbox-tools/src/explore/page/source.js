// The source, with the bytes that each line allocated. It follows the steps, and shows any other file on request.

/** A line is indented no further than this, so that it keeps room for its text. */
const MAX_INDENT = 24;

class SourceView {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.panel = byId("source");
    this.files = /** @type {HTMLSelectElement} */ (byId("source-files"));
    /** @type {Map<Index, HTMLElement>} */
    this.built = new Map();
    /** @type {Element | undefined} */
    this.current = undefined;
    /** @type {Element | undefined} The line that the user has asked for. */
    this.sought = undefined;
    /** @type {(() => void) | null} Goes back to the source, while the heaviest lines stand in its place. */
    this.leaveHeaviest = null;
    const totals = recording.run.listings.flatMap((listing) => Object.values(listing.allocations));
    this.mostBytes = totals.reduce((most, { bytes }) => Math.max(most, bytes), 1);
  }

  start() {
    const { run, steps, places } = this.recording;
    const { listings, unlistedFiles } = run;
    const stepped = new Set(steps.map(({ place }) => places[place ?? -1]?.listedAt?.[0]));
    // A method of the library is listed if it only lay on the stack, too.
    const options = listings.flatMap(({ title, isFile, allocations }, index) => {
      const bytes = sum(Object.values(allocations).map((total) => total.bytes));
      const option = element("option", "", bytes > 0 ? `${title} (${briefSize(bytes)})` : title);
      option.setAttribute("value", String(index));
      return isFile || bytes > 0 || stepped.has(index) ? [option] : [];
    });
    if (unlistedFiles > 0) {
      const note = element("option", "", `Not at hand, or too long: ${counted(unlistedFiles, "file")}`);
      note.toggleAttribute("disabled");
      options.push(note);
    }
    fill(this.files, ...options);
    for (const id of options.length > 1 ? ["source-title", "source-note"] : ["source-files"])
      byId(id).hidden = true;
    this.files.addEventListener("change", () => {
      const lines = this.#open(Number(this.files.value));
      this.panel.scrollTop = 0;
      const line = lines.querySelector("[aria-current]") ?? lines.querySelector(".heaviest-line");
      if (line) reveal(this.panel, line);
    });
    byId("heaviest").addEventListener("click", () => this.#toggleHeaviest());
  }

  /** @param {Moment} moment */
  show({ step }) {
    const { places, frames } = this.recording;
    const innermost = step.frames[0];
    const place = step.place ?? (innermost === undefined ? null : row(frames, innermost).place);
    const listedAt = place === null ? null : row(places, place).listedAt;
    this.current?.removeAttribute("aria-current");
    this.sought?.classList.remove("sought");
    if (!listedAt) {
      this.#put(element("p", "hint", "This code is too long to list."), "Source", -1);
      return;
    }
    this.current = this.#open(listedAt[0]).children[listedAt[1]];
    if (!this.current) return;
    if (step.place !== null) this.current.setAttribute("aria-current", "true");
    reveal(this.panel, this.current);
  }

  /**
   * @param {Index} listing
   * @param {number} line
   */
  seek(listing, line) {
    this.sought?.classList.remove("sought");
    this.sought = this.#open(listing).children[line];
    this.sought?.classList.add("sought");
    if (this.sought) reveal(this.panel, this.sought);
  }

  #toggleHeaviest() {
    if (this.leaveHeaviest) {
      this.leaveHeaviest();
      return;
    }
    const { firstElementChild: shown, scrollTop } = this.panel;
    const [title, index] = [byId("source-title").textContent ?? "", Number(this.files.value || -1)];
    fill(this.panel, heaviestLines(this.recording)).scrollTop = 0;
    byId("heaviest").setAttribute("aria-pressed", "true");
    this.leaveHeaviest = () => {
      if (shown) this.#put(shown, title, index);
      this.panel.scrollTop = scrollTop;
    };
  }

  /**
   * @param {Index} index
   * @returns {HTMLElement}
   */
  #open(index) {
    const listing = row(this.recording.run.listings, index);
    const lines = this.built.get(index) ?? this.#build(listing);
    this.built.set(index, lines);
    this.#put(lines, listing.title, index);
    return lines;
  }

  /**
   * @param {Element} contents
   * @param {string} title
   * @param {Index} listing
   */
  #put(contents, title, listing) {
    fill(byId("source-title"), title);
    this.files.value = String(listing);
    this.leaveHeaviest = null;
    byId("heaviest").setAttribute("aria-pressed", "false");
    if (contents.parentNode !== this.panel) fill(this.panel, contents);
  }

  /**
   * @param {Listing} listing
   * @returns {HTMLElement}
   */
  #build({ lines, allocations }) {
    const most = Object.values(allocations).reduce((most, { bytes }) => Math.max(most, bytes), 0);
    const drawn = lines.map((line, index) => {
      const total = allocations[index];
      const text = line.trimStart();
      const [, code = text, comment] = /^((?:[^"/]|"[^"]*"|\/(?!\/))*)(\/\/.*)$/.exec(text) ?? [];
      const words = element(
        "code",
        "",
        comment ? code.replace(/(?<=\S)\s+$/, "  ") : code,
        comment && element("i", "", comment),
      );
      const indent = line.slice(0, line.length - text.length).replaceAll("\t", "    ").length;
      words.style.setProperty("--indent", String(Math.min(indent, MAX_INDENT)));
      return element(
        "div",
        total?.bytes === most ? "line heaviest-line" : "line",
        element("span", "number", String(index + 1)),
        words,
        total && lineCost(total, this.mostBytes),
      );
    });
    return element("div", "listing", ...drawn);
  }
}
