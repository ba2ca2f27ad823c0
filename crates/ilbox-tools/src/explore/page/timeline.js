// Turns the recording's steps into moments, any of which can be shown without visiting the others.
// A step is one moment. A collection adds one before it for each of its phases.

/**
 * @typedef {object} Moment
 * @property {Step} step The instruction that is running, or has just run.
 * @property {Step} previous The step before it.
 * @property {Step} stack The step whose frames are shown.
 * @property {Happening[]} events What has happened since the moment before.
 * @property {{ collection: Collected, phase: Phase, forFinalizers: Set<Name> } | null} gc With the dead that it keeps.
 * @property {Link[]} roots The first of them.
 * @property {number} rootCount
 * @property {Sizes} sizes
 * @property {number} printed How many pieces of the output exist.
 * @property {Name | null} latest The object that was most recently allocated or changed.
 */

/**
 * @typedef {object} Scene
 * @property {number} index
 * @property {Moment} moment
 * @property {Telling} telling
 * @property {Map<Name, HeapObject>} objects
 * @property {Map<Name, Keeper>} keepers Also of objects that are not drawn, but lie on the paths to those that are.
 * @property {Name | null} chosen What the user has selected, even if it is not there.
 * @property {HeapObject | undefined} selected
 */

class Timeline {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    this.telling = tellingOf(recording.run.flat);
    /** @type {Moment[]} */
    this.moments = [];
    /** @type {Versions<HeapObject>} */
    this.objects = new Versions();
    /** @type {Versions<Keeper>} */
    this.keepers = new Versions();
    const { end, length } = recording.run.earlierOutput;
    /** @type {Printed[]} */
    this.output = [length - end.length, end];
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
      this.#addCollection({ step, previous, stack: previous, events }, event);
      events = [];
    }
    const { sizes, rootCount } = step;
    this.#addMoment({ step, previous, stack: step, events, gc: null, sizes, rootCount }, step.roots);
  }

  /**
   * @param {Pick<Moment, "step" | "previous" | "stack" | "events">} start
   * @param {Collected} collection
   */
  #addCollection(start, collection) {
    const { queued, queuedCount, keepers } = collection;
    // Only the finalizer queue gives a path to what had none.
    const revived = (queuedCount > 0 ? keepers : [])
      .map((index) => row(this.recording.keepers, index)[0])
      .filter((name) => !this.keepers.latest(name));
    const forFinalizers = new Set([...queued, ...revived]);
    for (const [phase] of this.telling.phases) {
      const isOver = phase === "after";
      if (phase === this.telling.movesIn) this.#move(collection);
      if (isOver) this.#applyFates(collection);
      const moment = {
        ...start,
        events: phase === "roots" ? start.events : [],
        gc: { collection, phase, forFinalizers },
        sizes: isOver ? collection.after : collection.before,
        rootCount: collection.rootCount + (isOver ? queuedCount : 0),
      };
      this.#addMoment(moment, isOver ? collection.rootsAfter : collection.roots);
    }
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
      this.output.push(event.length - event.end.length, event.end);
    } else if (event.is === "kept") {
      this.#setKeepers(event.keepers);
    }
  }

  /** @param {Index[]} changes */
  #setKeepers(changes) {
    for (const index of changes) {
      const [name, from = null, label, skipped = 0] = row(this.recording.keepers, index);
      this.keepers.set(name, this.moments.length, label === undefined ? null : { from, label, skipped });
    }
  }

  /** @param {Collected} collection */
  #move(collection) {
    for (const [name, , hasMoved, , offset] of collection.fates) {
      const object = this.objects.latest(name);
      if (object && hasMoved && typeof offset === "number") this.#set(name, { ...object, offset });
    }
  }

  /** @param {Collected} collection */
  #applyFates(collection) {
    for (const [name, to] of collection.fates) {
      const object = this.objects.latest(name);
      if (object) this.#set(name, to === null ? null : { ...object, space: to, age: object.age + 1 });
    }
    this.#setKeepers(collection.keepers);
  }

  /**
   * @param {Name} name
   * @param {HeapObject | null} object
   */
  #set(name, object) {
    this.objects.set(name, this.moments.length, object);
  }

  /**
   * @param {number} index
   * @param {Name | null} chosen The object that the user has selected.
   * @returns {Scene}
   */
  scene(index, chosen) {
    const moment = row(this.moments, index);
    const [objects, keepers] = [this.objects.at(index), this.keepers.at(index)];
    const selected = objects.get(chosen ?? moment.latest ?? "");
    return { index, moment, telling: this.telling, objects, keepers, chosen, selected };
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
