// Axes: the range that some values need, round numbers within it, and their labels.

/**
 * @typedef {object} Axis
 * @property {string} title
 * @property {number[]} ticks The first and the last are its ends.
 * @property {boolean} isLog
 * @property {(value: number) => string} label
 */

const MOST_TICKS = 8;

/**
 * @param {number} number
 * @returns {string} At most three significant digits, or all of a larger number.
 */
function rounded(number) {
  return number >= 100 ? grouped(Math.round(number)) : String(Number(number.toPrecision(3)));
}

/**
 * @param {number} value
 * @param {number} step Between one unit and the next.
 * @param {string[]} units
 * @returns {string}
 */
function inUnits(value, step, units) {
  const index = units.findLastIndex((_, power) => power === 0 || value >= step ** power);
  return value === 0 ? "0" : `${rounded(value / step ** index)} ${row(units, index)}`;
}

/** @type {(bytes: number) => string} */
const sizeLabel = (bytes) => inUnits(bytes, 1024, ["B", "KiB", "MiB", "GiB", "TiB"]);
/** @type {(nanoseconds: number) => string} */
const timeLabel = (nanoseconds) => inUnits(nanoseconds, 1000, ["ns", "µs", "ms", "s"]);
/** @type {(share: number) => string} */
const shareLabel = (share) => `${rounded(100 * share)}%`;
/** @type {(multiple: number) => string} */
const multipleLabel = (multiple) => `${rounded(multiple)}×`;

/**
 * @param {number} first
 * @param {number} last
 * @returns {number[]} The whole numbers from one to the other.
 */
function between(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/**
 * An axis with even steps. Sizes step by powers of two.
 * @param {string} title
 * @param {number[]} values
 * @param {(value: number) => string} label
 * @returns {Axis}
 */
function linearAxis(title, values, label) {
  const low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const high = values.reduce((a, b) => Math.max(a, b), low);
  const least = (high - low || 1) / (MOST_TICKS - 1);
  const decade = 10 ** Math.floor(Math.log10(least));
  const step =
    label === sizeLabel
      ? 2 ** Math.max(0, Math.ceil(Math.log2(least)))
      : ([1, 2, 5].map((digit) => digit * decade).find((size) => size >= least) ?? 10 * decade);
  const first = Math.floor(low / step);
  const ticks = between(first, Math.max(first + 1, Math.ceil(high / step))).map((index) => index * step);
  return { title, ticks, isLog: false, label };
}

/**
 * An axis on which each step multiplies. It leaves out the values that are 0.
 * @param {string} title
 * @param {number[]} values
 * @param {(value: number) => string} label
 * @returns {Axis}
 */
function logAxis(title, values, label) {
  const base = label === sizeLabel ? 4 : 10;
  const powers = values.filter((value) => value > 0).map((value) => Math.log2(value) / Math.log2(base));
  const low = Math.floor(powers.reduce((a, b) => Math.min(a, b), powers[0] ?? 0));
  const high = Math.ceil(powers.reduce((a, b) => Math.max(a, b), low + 1));
  const stride = Math.ceil((high - low) / (MOST_TICKS - 1));
  const ticks = between(0, Math.ceil((high - low) / stride)).map((index) => base ** (low + index * stride));
  return { title: `${title} (log scale)`, ticks, isLog: true, label };
}

/**
 * @param {Axis} axis
 * @param {number} value
 * @returns {number} From 0 at its first end to 1 at its last.
 */
function along(axis, value) {
  const [first, last] = [row(axis.ticks, 0), row(axis.ticks, axis.ticks.length - 1)];
  const scale = axis.isLog ? Math.log : Number;
  return (scale(Math.max(value, first)) - scale(first)) / (scale(last) - scale(first));
}
