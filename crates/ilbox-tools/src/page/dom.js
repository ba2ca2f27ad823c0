// Making elements and wording numbers. Text reaches the document only through `element` and `fill`, as text nodes.

/** @typedef {Node | string | false | null | undefined} Child What is false or missing is left out. */

/**
 * The item that an index in the data refers to.
 * @template T
 * @param {readonly T[]} table
 * @param {number} index
 * @returns {T}
 */
function row(table, index) {
  const found = table[index];
  if (found === undefined) throw new RangeError(`the data has no row ${index}`);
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
 * Follows the system's choice of light or dark, until the button is pressed. In a frame there is no button, and the
 * page around it may send `light` or `dark`.
 * @param {HTMLElement} button
 */
function offerThemes(button) {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  /** @param {boolean} isDark */
  const choose = (isDark) => {
    dataset["theme"] = isDark ? "dark" : "light";
    fill(button, isDark ? "Light" : "Dark");
  };
  const follow = () => choose(system.matches);
  system.addEventListener("change", follow);
  /** @param {boolean} isDark */
  const overrule = (isDark) => {
    system.removeEventListener("change", follow);
    choose(isDark);
  };
  button.addEventListener("click", () => overrule(dataset["theme"] !== "dark"));
  addEventListener("message", ({ source, data }) => {
    if (source === window.parent && ["light", "dark"].includes(data)) overrule(data === "dark");
  });
  button.hidden = window.parent !== window;
  follow();
}
