// Scrolls a panel, and never the page.

/**
 * Brings one of a panel's elements into view.
 * @param {HTMLElement} panel
 * @param {Element} part
 */
function reveal(panel, part) {
  const outer = panel.getBoundingClientRect();
  const inner = part.getBoundingClientRect();
  const margin = Math.min(inner.height, outer.height / 8);
  if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin) {
    panel.scrollTop += inner.top - outer.top - Math.max(0, outer.height - inner.height) / 2;
  }
}

/**
 * Brings as many of them into view as fit.
 * @param {HTMLElement} panel
 * @param {Element[]} parts
 */
function revealMost(panel, parts) {
  const outer = panel.getBoundingClientRect();
  const boxes = parts.map((part) => part.getBoundingClientRect()).sort((a, b) => a.top - b.top);
  /** @type {(top: number, height: number) => DOMRect[]} */
  const within = (top, height) => boxes.filter((box) => box.top >= top && box.bottom <= top + height);
  // Badges and arrows need some room around them.
  const groups = boxes.map(({ top }) => within(top, 0.85 * outer.height));
  const best = groups.reduce((best, group) => (group.length > best.length ? group : best), []);
  const [first, last] = [best[0], best.at(-1)];
  if (!first || !last || within(outer.top, outer.height).length >= best.length) return;
  panel.scrollTop += (first.top + last.bottom) / 2 - (outer.top + outer.bottom) / 2;
}
