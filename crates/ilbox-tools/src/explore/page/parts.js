// The elements and words that several views of a run need.

const LARGE_SPACE = 3;
const STATIC_SPACE = 4;

/**
 * A button that selects an object.
 * @param {Name} name
 * @param {string} classes
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
function objectButton(name, classes, ...children) {
  const button = element("button", classes, ...children);
  button.dataset["object"] = name;
  return button;
}

/**
 * Scrolls a panel, and never the page, until one of its elements can be seen.
 * @param {HTMLElement} panel
 * @param {Element} part
 */
function reveal(panel, part) {
  const outer = panel.getBoundingClientRect();
  const inner = part.getBoundingClientRect();
  const margin = Math.min(inner.height, outer.height / 8);
  if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin) {
    panel.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
  }
}

/**
 * A size where there is little room: exact unless it is large.
 * @param {number} bytes
 * @returns {string}
 */
function briefSize(bytes) {
  if (bytes < 1e6) return `${grouped(bytes)} B`;
  return bytes < 2 ** 30 ? `${(bytes / 2 ** 20).toFixed(1)} MiB` : `${(bytes / 2 ** 30).toFixed(1)} GiB`;
}

/**
 * @param {Place} place
 * @returns {string}
 */
function placeInWords(place) {
  return place.lineName ? `${place.method}, ${place.lineName}` : place.method;
}
