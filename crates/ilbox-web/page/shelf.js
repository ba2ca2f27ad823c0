// What the browser keeps. Each tab has what it shows, for a reload. All tabs share the *drafts*: the programs that were
// edited, and so exist nowhere else. No tab writes over another's: its first edit moves a draft to a new key.
import { fromRecord, toRecord } from "./work.js";

/** @typedef {import("./work.js").Work} Work */

/**
 * @typedef {object} Shown
 * @property {Work} work
 * @property {string} key A lesson's path, a draft's key, or {@link OPENED}.
 */

/** A file or a link, as it came. */
export const OPENED = "opened";
export const MOST_DRAFTS = 20;
const [DRAFT, TAB_KEY, TAB_WORK] = ["ilbox-draft-", "ilbox-tab-key", "ilbox-tab-work"];

/** The draft that this page is editing. */
let ownKey = "";
/** @type {Map<string, Work>} The drafts that the browser refused, which last as long as the page. */
const unkept = new Map();

/**
 * @param {string} key
 * @returns {boolean}
 */
export function isDraft(key) {
  return key.startsWith(DRAFT);
}

/**
 * @param {string} key
 * @returns {Date}
 */
export function dateOf(key) {
  return new Date(Number(key.slice(DRAFT.length)));
}

/**
 * Storage may be forbidden or full, and may hold what a later playground wrote.
 * @template T
 * @param {() => T} use
 * @returns {T | undefined}
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @returns {string[]} The last to be edited first. */
function draftKeys() {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unkept.keys()]);
  return [...keys].filter(isDraft).sort().reverse();
}

/**
 * @param {string} key
 * @returns {Work | undefined}
 */
function draft(key) {
  return unkept.get(key) ?? attempt(() => fromRecord(localStorage.getItem(key) ?? ""));
}

/** @param {string} key */
function remove(key) {
  unkept.delete(key);
  attempt(() => localStorage.removeItem(key));
}

/** @returns {Shown[]} The last to be edited first. */
export function drafts() {
  return draftKeys().flatMap((key) => {
    const work = draft(key);
    return work ? [{ key, work }] : [];
  });
}

/** @returns {Shown | undefined} */
export function shownBefore() {
  return attempt(() => ({
    key: sessionStorage.getItem(TAB_KEY) ?? "",
    work: fromRecord(sessionStorage.getItem(TAB_WORK) ?? ""),
  }));
}

/**
 * @param {Shown} shown
 * @returns {boolean} Whether the browser has all of it.
 */
export function keepForTab({ key, work }) {
  if (key !== ownKey) ownKey = "";
  const isKept = attempt(() => {
    // If there is no room, a reload must not bring back an older text as if it were this one.
    sessionStorage.removeItem(TAB_WORK);
    sessionStorage.setItem(TAB_KEY, key);
    sessionStorage.setItem(TAB_WORK, toRecord(work));
    return true;
  });
  return Boolean(isKept) && !unkept.has(key);
}

/**
 * @param {Shown} before
 * @param {Work} work What an edit has made of it. One that is blank is not kept.
 * @returns {Shown}
 */
export function keepAsDraft(before, work) {
  const key = before.key === ownKey ? ownKey : (ownKey = DRAFT + Date.now());
  const old = key === before.key ? undefined : draft(before.key);
  const isSuperseded = old !== undefined && toRecord(old) === toRecord(before.work);
  try {
    if (String(work.program).trim() === "") localStorage.removeItem(key);
    else localStorage.setItem(key, toRecord(work));
    unkept.delete(key);
    if (isSuperseded) remove(before.key);
    const others = draftKeys().filter((other) => other !== key);
    others.slice(MOST_DRAFTS - 1).forEach(remove);
  } catch {
    unkept.set(key, work);
  }
  return { key, work };
}
