// What the browser keeps. Each tab has what it shows, for a reload. All tabs share the *drafts*: the programs that were
// edited or opened, so that choosing a lesson or following a link loses none.
import { fromRecord, toRecord } from "./work.js";

/** @typedef {import("./work.js").Work} Work */

/**
 * @typedef {object} Shown
 * @property {Work} work
 * @property {string} key A lesson's path, or a draft's key.
 */

export const MOST_DRAFTS = 20;
const [DRAFT, TAB_KEY, TAB_WORK] = ["ilbox-draft-", "ilbox-tab-key", "ilbox-tab-work"];

/** @returns {string} Such keys sort by age. */
export function newDraftKey() {
  return DRAFT + Date.now();
}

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

/** @returns {string[]} The newest first. */
function draftKeys() {
  return attempt(() => Object.keys(localStorage).filter(isDraft).sort().reverse()) ?? [];
}

/** @returns {Shown[]} The newest first. */
export function drafts() {
  return draftKeys().flatMap(
    (key) => attempt(() => ({ key, work: fromRecord(localStorage.getItem(key) ?? "") })) ?? [],
  );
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
 * @returns {boolean} Whether the browser took it.
 */
export function keep({ key, work }) {
  const record = toRecord(work);
  const isKeptForTab = attempt(() => {
    // If there is no room, a reload must not bring back an older text as if it were this one.
    sessionStorage.removeItem(TAB_WORK);
    sessionStorage.setItem(TAB_KEY, key);
    sessionStorage.setItem(TAB_WORK, record);
    return true;
  });
  const isKeptForAll = attempt(() => {
    if (!isDraft(key)) return true;
    const others = draftKeys().filter((other) => other !== key);
    for (const old of others.slice(MOST_DRAFTS - 1)) localStorage.removeItem(old);
    localStorage.setItem(key, record);
    return true;
  });
  return Boolean(isKeptForTab && isKeptForAll);
}
