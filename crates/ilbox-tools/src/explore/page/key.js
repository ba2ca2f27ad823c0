// The key above the heap. It has two rows, and counts the types that they have no room for until it is expanded.

const KEY_ROWS = 2;

class TypeKey {
  constructor() {
    /** @type {HTMLElement[]} */
    this.entries = [];
    this.isExpanded = false;
    this.expander = element("button", "");
    this.expander.id = "more-types";
    this.expander.addEventListener("click", () => {
      this.isExpanded = !this.isExpanded;
      this.#fit();
    });
    new ResizeObserver(() => this.#fit()).observe(byId("heap-panel"));
  }

  /**
   * @param {HTMLElement[]} remarks They come first, and are never left out.
   * @param {HTMLElement[]} entries
   */
  show(remarks, entries) {
    const hasFocus = document.activeElement === this.expander;
    this.entries = entries;
    fill(byId("types"), ...remarks, ...entries, entries.length > 0 && this.expander);
    this.#fit();
    if (hasFocus) this.expander.focus({ preventScroll: true });
  }

  #fit() {
    const { entries, expander } = this;
    if (entries.length === 0) return;
    for (const part of [...entries, expander]) part.hidden = false;
    const tops = [...new Set(entries.map((entry) => entry.offsetTop))];
    const limit = tops[KEY_ROWS] ?? Infinity;
    let shown = entries.filter((entry) => entry.offsetTop < limit).length;
    expander.hidden = shown === entries.length;
    expander.setAttribute("aria-expanded", String(this.isExpanded));
    fill(expander, "Fewer types");
    if (expander.hidden || this.isExpanded) return;
    // The expander itself may take the place of some.
    do {
      for (const entry of entries.slice(shown)) entry.hidden = true;
      fill(expander, counted(entries.length - shown, "more type"));
    } while (expander.offsetTop >= limit && --shown > 0);
  }
}
