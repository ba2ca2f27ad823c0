// Turns the recording's steps into moments, any of which can be shown without visiting the others.
// A step is one moment. A collection adds one before it for each of its phases.

/**
 * @typedef {object} Moment
 * @property {Step} step The instruction that is running, or has just run.
 * @property {Step} previous The step before it.
 * @property {Step} stack The step whose frames are shown.
 * @property {Happening[]} events What has happened since the moment before.
 * @property {{ collection: Collected, phase: Phase } | null} gc
 * @property {Link[]} roots
 * @property {Sizes} sizes
 * @property {number} printed How much of the output exists.
 * @property {Name | null} latest The object that was most recently allocated or changed.
 */

/**
 * @typedef {object} Scene
 * @property {Moment} moment
 * @property {Telling} telling
 * @property {Map<Name, HeapObject>} objects
 * @property {Map<Name, { from: Name | null, label: string }>} keepers The last link of a shortest path from a root.
 * @property {boolean} isComplete Whether every object and reference is known, so that one without a path is garbage.
 * @property {HeapObject | undefined} selected
 */

class Timeline {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.telling = tellingOf(recording.run.flat);
    /** @type {Moment[]} */
    this.moments = [];
    /** @type {Map<Name, { since: number, object: HeapObject | null }[]>} */
    this.histories = new Map();
    this.output = "";
    /** @type {Name | null} */
    this.latest = null;
    /** @type {Set<Space>} */
    this.spaces = new Set(recording.run.flat ? [0] : [0, 1, 2]);

    recording.steps.forEach((step, index) => this.#addStep(step, recording.steps[index - 1] ?? step));
    for (const object of recording.objects) this.spaces.add(object.space);
    if (recording.run.chart.some((span) => span.peak[LARGE_SPACE] > 0)) this.spaces.add(LARGE_SPACE);
    this.isWholeRun = recording.run.reachesEnd && row(recording.steps, 0).number === 0;
  }

  /**
   * @param {Step} step
   * @param {Step} previous
   */
  #addStep(step, previous) {
    /** @type {Happening[]} */
    let events = [];
    for (const event of step.events) {
      if (event.is !== "collected") {
        this.#apply(event);
        events.push(event);
        continue;
      }
      for (const [phase] of this.telling.phases) {
        if (phase === this.telling.movesIn) this.#move(event);
        if (phase === "after") this.#applyFates(event);
        const sizes = phase === "after" ? event.after : event.before;
        this.#addMoment(
          { step, previous, stack: previous, events, gc: { collection: event, phase }, sizes },
          event.roots,
        );
        events = [];
      }
    }
    this.#addMoment({ step, previous, stack: step, events, gc: null, sizes: step.sizes }, step.roots);
  }

  /**
   * @param {Omit<Moment, "roots" | "printed" | "latest">} moment
   * @param {Index} roots
   */
  #addMoment(moment, roots) {
    const { output, latest, recording } = this;
    this.moments.push({ ...moment, roots: row(recording.roots, roots), printed: output.length, latest });
  }

  /** @param {Happening} event */
  #apply(event) {
    if ("object" in event) {
      const object = row(this.recording.objects, event.object);
      this.#set(object.name, object);
      if (event.is !== "met") this.latest = object.name;
    } else if (event.is === "forgotten") {
      this.#set(event.name, null);
    } else if (event.is === "output") {
      this.output += event.text;
    }
  }

  /** @param {Collected} collection */
  #move(collection) {
    for (const [name, , hasMoved, , offset] of collection.fates) {
      const object = this.histories.get(name)?.at(-1)?.object;
      if (object && hasMoved && typeof offset === "number") this.#set(name, { ...object, offset });
    }
  }

  /** @param {Collected} collection */
  #applyFates(collection) {
    for (const [name, to] of collection.fates) {
      const object = this.histories.get(name)?.at(-1)?.object;
      if (object) this.#set(name, to === null ? null : { ...object, space: to, age: object.age + 1 });
    }
  }

  /**
   * @param {Name} name
   * @param {HeapObject | null} object
   */
  #set(name, object) {
    const history = this.histories.get(name) ?? [];
    history.push({ since: this.moments.length, object });
    this.histories.set(name, history);
  }

  /**
   * @param {number} index
   * @param {Name | null} chosen The object that the user has selected.
   * @returns {Scene}
   */
  scene(index, chosen) {
    const moment = row(this.moments, index);
    /** @type {Map<Name, HeapObject>} */
    const objects = new Map();
    for (const [name, history] of this.histories) {
      const object = history.findLast(({ since }) => since <= index)?.object;
      if (object) objects.set(name, object);
    }
    const { maxLinks, maxRoots } = this.recording.run;
    const known = [...objects.values()].filter((object) => object.space !== STATIC_SPACE);
    const isComplete =
      moment.roots.length < maxRoots &&
      known.every((object) => object.links.length < maxLinks) &&
      sum(known.map((object) => object.size)) === sum(moment.sizes);
    const selected = objects.get(chosen ?? "") ?? objects.get(moment.latest ?? "");
    const keepers = findKeepers(moment.roots, objects);
    return { moment, telling: this.telling, objects, keepers, isComplete, selected };
  }

  /**
   * The nearest moment in a direction that passes a test.
   * @param {number} from
   * @param {1 | -1} direction
   * @param {(moment: Moment) => boolean} test
   * @returns {number | null}
   */
  find(from, direction, test) {
    for (let index = from + direction; index >= 0 && index < this.moments.length; index += direction) {
      if (test(row(this.moments, index))) return index;
    }
    return null;
  }
}

/**
 * @param {number[]} numbers
 * @returns {number}
 */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * @param {Link[]} roots
 * @param {Map<Name, HeapObject>} objects
 * @returns {Scene["keepers"]}
 */
function findKeepers(roots, objects) {
  /** @type {Scene["keepers"]} */
  const keepers = new Map();
  // A variable explains an object better than a temporary does.
  const ranked = roots.toSorted((a, b) => Number(isTemporary(a)) - Number(isTemporary(b)));
  for (const { label, target } of ranked) {
    if (!keepers.has(target)) keepers.set(target, { from: null, label });
  }
  // A map is iterated in the order of insertion, new entries included: this is a breadth-first search.
  for (const from of keepers.keys()) {
    for (const [label, target] of objects.get(from)?.links ?? []) {
      if (!keepers.has(target)) keepers.set(target, { from, label });
    }
  }
  return keepers;
}

/**
 * @param {Link} root
 * @returns {boolean}
 */
function isTemporary(root) {
  return root.label.startsWith("a temporary in ");
}

/**
 * The links from a root to an object. There are none if no path is known.
 * @param {Scene} scene
 * @param {Name} name
 * @returns {{ from: Name | null, label: string, to: Name }[]}
 */
function pathTo(scene, name) {
  const keeper = scene.keepers.get(name);
  if (!keeper) return [];
  return [...(keeper.from === null ? [] : pathTo(scene, keeper.from)), { ...keeper, to: name }];
}

/**
 * @param {Collected} collection
 * @param {Space} space
 * @returns {boolean}
 */
function isCondemned(collection, space) {
  return space <= collection.generation || (space === LARGE_SPACE && collection.generation === 2);
}

/**
 * The variables to which a step gave new values, if it stayed in one frame.
 * @param {Recording} recording
 * @param {Moment} moment
 * @returns {Variable[]}
 */
function assignedVariables({ frames, variables }, { step, previous, gc }) {
  const [before, now] = [previous, step].map((state) => frames[state.frames[0] ?? -1]);
  if (gc || !before || !now || previous.depth !== step.depth || previous.thread !== step.thread) return [];
  const old = [...before.arguments, ...before.locals];
  return [...now.arguments, ...now.locals]
    .filter((index) => !old.includes(index))
    .map((index) => row(variables, index));
}
