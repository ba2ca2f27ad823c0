// What is known of each object, as it changes from moment to moment.

/** @template T */
class Versions {
  /** @type {Map<Name, { since: number, value: T | null }[]>} */
  #all = new Map();

  /**
   * @param {Name} name
   * @param {number} since The index of a moment, which is no earlier than any before.
   * @param {T | null} value
   */
  set(name, since, value) {
    const versions = this.#all.get(name) ?? [];
    versions.push({ since, value });
    this.#all.set(name, versions);
  }

  /**
   * @param {Name} name
   * @returns {{ since: number, value: T | null }[]}
   */
  of(name) {
    return this.#all.get(name) ?? [];
  }

  /**
   * @param {Name} name
   * @returns {T | null}
   */
  latest(name) {
    return this.of(name).at(-1)?.value ?? null;
  }

  /**
   * @param {number} index
   * @returns {Map<Name, T>}
   */
  at(index) {
    /** @type {Map<Name, T>} */
    const present = new Map();
    for (const [name, versions] of this.#all) {
      const value = versions.findLast(({ since }) => since <= index)?.value;
      if (value) present.set(name, value);
    }
    return present;
  }

  /** @returns {T[]} */
  everyValue() {
    return [...this.#all.values()].flat().flatMap(({ value }) => (value ? [value] : []));
  }
}
