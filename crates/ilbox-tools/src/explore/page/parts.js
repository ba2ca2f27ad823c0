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
 * A button that opens the source at a place, or only the words if that is not listed.
 * @param {Place} place
 * @param {string} words
 * @returns {HTMLElement}
 */
function placeButton({ listedAt }, words) {
  if (!listedAt) return element("span", "", words);
  const button = element("button", "link", words);
  [button.dataset["listing"], button.dataset["line"]] = listedAt.map(String);
  return button;
}

/**
 * @param {Tally} total
 * @param {number} most The bytes that would fill its bar.
 * @returns {HTMLElement}
 */
function lineCost({ objects, bytes }, most) {
  const cost = element("span", "cost", briefSize(bytes));
  cost.title = `${counted(objects, "object")}, ${counted(bytes, "byte")} in the whole run`;
  cost.style.setProperty("--share", `${(100 * bytes) / most}%`);
  return cost;
}

/**
 * @param {number[]} numbers
 * @returns {number}
 */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * @param {Place} place
 * @returns {string}
 */
function placeInWords(place) {
  return place.lineName ? `${place.method}, ${place.lineName}` : place.method;
}
