// Making elements and wording numbers. Text reaches the document only through `element` and `fill`, as text nodes.

/** @typedef {Node | string | false | null | undefined} Child What is false or missing is left out. */

const LARGE_SPACE = 3;
const STATIC_SPACE = 4;

/**
 * The item that an index in the recording refers to.
 * @template T
 * @param {readonly T[]} table
 * @param {number} index
 * @returns {T}
 */
function row(table, index) {
  const found = table[index];
  if (found === undefined) throw new RangeError(`the recording has no row ${index}`);
  return found;
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * Spells out the characters that are invisible, or that would reorder the text around them.
 * @param {string} text
 * @returns {string}
 */
function printable(text) {
  return text.replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, (character) =>
    "\n\t".includes(character) ? character : `\\u{${character.charCodeAt(0).toString(16)}}`,
  );
}

/**
 * @template {Element} E
 * @param {E} parent
 * @param {Child[]} children
 * @returns {E}
 */
function fill(parent, ...children) {
  const present = children.filter((child) => child !== false && child !== null && child !== undefined);
  parent.replaceChildren(...present.map((child) => (typeof child === "string" ? printable(child) : child)));
  return parent;
}

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {string} classes
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  return fill(made, ...children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 * @returns {SVGElement}
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return fill(made, ...children);
}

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

const NUMBER_FORMAT = new Intl.NumberFormat("en-US");

/**
 * @param {number} number
 * @returns {string}
 */
function grouped(number) {
  return NUMBER_FORMAT.format(number);
}

/**
 * @param {number} number
 * @param {string} noun
 * @returns {string}
 */
function counted(number, noun) {
  return `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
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
