// Each collector's own story: its phases, its words, and the parts into which it divides the heap.

/** @typedef {"roots" | "cards" | "survivors" | "plan" | "after"} Phase */

/**
 * @typedef {object} Telling
 * @property {string[]} spaceNames
 * @property {string} chartTitle
 * @property {string[]} legend The entries that not every collector has.
 * @property {[Phase, title: string][]} phases
 * @property {Phase} movesIn The first phase that shows objects at their new places.
 * @property {(scene: Scene, collection: Collected, phase: Phase) => string} story
 * @property {(fate: Fate, phase: Phase) => string} badge From the phase `survivors` on.
 * @property {(object: HeapObject) => string} place
 * @property {string} reuse What to say of a new object that lies below a survivor.
 * @property {Division} [division] Without one, a flat space is drawn whole.
 */

/**
 * @typedef {object} Division
 * @property {string} noun
 * @property {number} size The bytes of each part.
 * @property {number} [count] If all the parts are always drawn.
 * @property {number} first The number of the first.
 * @property {number} [line] The bytes that are freed together, if not each object's.
 * @property {(index: number, moment: Moment) => { role: string, isCollected: boolean }} [role]
 */

/** @type {Record<string, string>} */
const REASONS = {
  induced: "The program asked for a collection",
  "gen 0 budget": "Gen 0 is full, which starts a collection",
  "large budget": "Large objects have spent their budget, which starts a collection",
  stress: "Under --gc-stress, this allocation starts a collection",
  "low memory": "The heap is at its limit, which starts a collection",
  "heap full": "There is no room for the next object, which starts a collection",
  "heap budget": "The heap has grown by its budget, which starts a collection",
};

const NOT_COLLECTED = "GC.Collect does nothing: under --collector none, garbage is never freed.";

/** A story names no more moves than this. */
const MAX_MOVES_TOLD = 3;

/**
 * @param {Flat | undefined} flat
 * @returns {Telling}
 */
function tellingOf(flat) {
  if (!flat) return generational();
  const builtIn = { semispace, "mark-sweep": markSweep, "mark-compact": markCompact, immix, none };
  const own = flat.isCustom ? undefined : new Map(Object.entries(builtIn)).get(flat.collector);
  return { ...anyCollector(), ...own?.(flat) };
}

/**
 * @param {Tally} tally
 * @returns {string}
 */
function tallied({ objects, bytes }) {
  return objects > 0 ? `${counted(objects, "object")} (${counted(bytes, "byte")})` : "nothing";
}

/**
 * @param {Space} space
 * @returns {string}
 */
function inSpace(space) {
  return `in ${row(["gen 0", "gen 1", "gen 2", "the large-object heap", "static data"], space)}`;
}

/**
 * @param {Scene} scene
 * @returns {string}
 */
function rootsStory({ moment }) {
  if (moment.roots.length === 0) return "No root refers to an object.";
  return "It starts from the roots: the references from outside the heap.";
}

/** @returns {Telling} */
function generational() {
  return {
    spaceNames: ["gen 0", "gen 1", "gen 2", "large", "static"],
    chartTitle: "Generations",
    legend: ["card", "condemned"],
    phases: [
      ["roots", "Roots"],
      ["cards", "Marked cards"],
      ["survivors", "Survivors"],
      ["after", "The heap afterwards"],
    ],
    movesIn: "after",
    story: generationalStory,
    badge: ([, to, hasMoved], phase) => {
      if (to === null) return "✗ dies";
      return phase === "survivors" ? "✓ lives" : hasMoved ? "✓ moved" : "✓ not moved";
    },
    place: ({ space }) => inSpace(space),
    reuse: "",
  };
}

/** @type {Telling["story"]} */
function generationalStory(scene, collection, phase) {
  const { generation, reason, cardCount, queuedCount, survivors, dead } = collection;
  switch (phase) {
    case "roots": {
      const scope = row(["gen 0", "gen 0 and gen 1", "every generation"], generation);
      return `${REASONS[reason] ?? "A collection"} of ${scope}. ${rootsStory(scene)}`;
    }
    case "cards":
      if (generation === 2) return "A full collection follows every reference, so it needs no cards.";
      if (cardCount === 0) return "No marked card leads to these generations, so no older object is read.";
      return `Older objects are skipped, except under ${counted(cardCount, "marked card")}. The references there count as roots.`;
    case "survivors": {
      if (survivors.objects + dead.objects === 0)
        return "There is nothing to collect: these generations are empty.";
      const reached = `The collector ${queuedCount > 0 ? "keeps" : "reaches"} ${tallied(survivors)}`;
      const outcome =
        dead.objects > 0
          ? `${reached}. The rest is garbage: ${tallied(dead)}.`
          : `${reached}, so nothing ${queuedCount > 0 ? "is freed yet" : "dies"}.`;
      const spared = collection.fates.find(
        ([name, to]) => to !== null && !scene.keepers.has(name) && !scene.moment.gc?.forFinalizers.has(name),
      );
      return spared ? `${outcome} Older garbage keeps ${spared[0]} alive.` : outcome;
    }
    default: {
      const freed =
        dead.objects > 0 ? `${counted(dead.bytes, "byte")} are free again.` : "Nothing was freed.";
      if (survivors.objects === 0) return freed;
      return `${freed} Each survivor is a generation older, up to gen 2, and references follow those that moved.`;
    }
  }
}

/** @typedef {Collected & Omit<Clearing, "before" | "after"> & { top: number, moved: Tally, unmoved: Tally }} Facts */
/** @typedef {(facts: Facts) => (string | false)[]} Sentences Those that are false are left out. */

/**
 * The story of a collector that has a flat space. Each begins alike.
 * @param {Partial<Record<Phase, Sentences>>} phases
 * @returns {Telling["story"]}
 */
function flatStory(phases) {
  return (scene, collection, phase) => {
    const { reason, survivors, moved, clearing } = collection;
    if (phase === "roots" || !moved || !clearing)
      return `${REASONS[reason] ?? "A collection"} of the whole heap. ${rootsStory(scene)}`;
    const unmoved = { objects: survivors.objects - moved.objects, bytes: survivors.bytes - moved.bytes };
    return (phases[phase]?.({ ...clearing, ...collection, top: clearing.after.end, moved, unmoved }) ?? [])
      .filter(Boolean)
      .join(" ");
  };
}

/**
 * @param {Facts} facts
 * @returns {string} The lowest moves, and a count of the rest.
 */
function movesInWords({ fates, moved }) {
  const lowest = fates.filter(([, , hasMoved]) => hasMoved).sort((a, b) => (a[3] ?? 0) - (b[3] ?? 0));
  const told = lowest
    .slice(0, MAX_MOVES_TOLD)
    .map(([name, , , from, to]) => `${name} from ${grouped(from ?? 0)} to ${grouped(to ?? 0)}`);
  if (told.length === 0) return tallied(moved);
  return [
    ...told,
    ...(moved.objects > told.length ? [`and ${grouped(moved.objects - told.length)} more`] : []),
  ].join(", ");
}

/**
 * @param {(offset: number) => string} part
 * @returns {Telling["place"]}
 */
function atOffset(part) {
  return ({ space, offset }) =>
    offset === undefined ? inSpace(space) : `at offset ${grouped(offset)}${part(offset)}`;
}

/** @type {Sentences} */
const marking = ({ survivors, dead, queuedCount }) => [
  `The collector follows references from the roots${queuedCount > 0 ? " and that queue" : ""}, and marks what it reaches: ${tallied(survivors)}.`,
  dead.objects > 0 ? `The unmarked rest is garbage: ${tallied(dead)}.` : "Nothing is left unmarked.",
];

/**
 * Words that fit any algorithm. They are all that a user's own collector gets.
 * @returns {Telling}
 */
function anyCollector() {
  return {
    spaceNames: ["heap", "", "", "large", "static"],
    chartTitle: "Bytes in use",
    legend: ["condemned"],
    phases: [
      ["roots", "Roots"],
      ["survivors", "Survivors"],
      ["after", "The heap afterwards"],
    ],
    movesIn: "after",
    story: flatStory({
      survivors: ({ survivors, dead }) => [
        `The collector keeps ${tallied(survivors)}, and frees ${tallied(dead)}.`,
      ],
      after: (facts) => [
        `It has freed ${tallied(facts.dead)}.`,
        facts.moved.objects > 0 ? `It has moved ${movesInWords(facts)}.` : "Nothing has moved.",
      ],
    }),
    badge: ([, to, hasMoved], phase) =>
      to === null ? "✗ freed" : phase === "after" && hasMoved ? "✓ moved" : "✓ kept",
    place: atOffset(() => ""),
    reuse: "It fills a hole.",
  };
}

/**
 * @param {Flat} flat
 * @returns {Partial<Telling>}
 */
function semispace({ half }) {
  /** @type {(collections: number) => number} */
  const halfInUse = (collections) => 1 + (collections % 2);
  return {
    legend: ["forward", "condemned"],
    phases: [
      ["roots", "Roots"],
      ["survivors", "Copy"],
      ["after", "Flip"],
    ],
    movesIn: "survivors",
    story: flatStory({
      survivors: ({ number, moved, unmoved, dead, before, after }) => [
        moved.objects > 0
          ? `The collector copies what it reaches into half ${halfInUse(number)}, end to end: ${tallied(moved)}.`
          : "There is nothing to copy.",
        unmoved.objects > 0 &&
          `What is pinned or large, is there already or finds no room stays: ${tallied(unmoved)}.`,
        dead.objects > 0 &&
          `The garbage is never visited${after[LARGE_SPACE] < before[LARGE_SPACE] ? ", unless it is large" : ""}: ${tallied(dead)}.`,
      ],
      after: ({ number, unmoved }) => [
        `The halves change roles, and new objects now go to half ${halfInUse(number)}.`,
        `Half ${halfInUse(number - 1)} is given up all at once${unmoved.objects > 0 ? ", but for what stays," : ""} and waits for the next copies.`,
      ],
    }),
    badge: ([, to, hasMoved, from]) => {
      if (to === null) return from === undefined ? "✗ freed" : "✗ not visited";
      return hasMoved ? "✓ copy" : "✓ stays";
    },
    place: atOffset((offset) => ` (half ${offset < half ? 1 : 2})`),
    reuse: "",
    division: {
      noun: "half",
      size: half,
      count: 2,
      first: 1,
      role: (index, { gc, step }) => {
        const isInUse = halfInUse(gc?.collection.number ?? step.collections ?? 0) === index + 1;
        if (!gc || gc.phase === "after") return { role: isInUse ? "in use" : "reserve", isCollected: false };
        return { role: isInUse ? "to-space" : "from-space", isCollected: !isInUse };
      },
    },
  };
}

/** @returns {Partial<Telling>} */
function markSweep() {
  return {
    phases: [
      ["roots", "Roots"],
      ["survivors", "Mark"],
      ["after", "Sweep"],
    ],
    story: flatStory({
      survivors: marking,
      after: ({ dead, holeBytes }) => [
        `The sweep goes through the heap from end to end, and frees ${tallied(dead)}.`,
        holeBytes > 0
          ? `Nothing moves, so ${counted(holeBytes, "byte")} lie in holes, which new objects can fill.`
          : "Nothing moves.",
      ],
    }),
    badge: ([, to], phase) => (to === null ? "✗ unmarked" : phase === "after" ? "✓ stays" : "✓ marked"),
  };
}

/** @returns {Partial<Telling>} */
function markCompact() {
  return {
    phases: [
      ["roots", "Roots"],
      ["survivors", "Mark"],
      ["plan", "Plan"],
      ["after", "Slide"],
    ],
    story: flatStory({
      survivors: marking,
      plan: (facts) => [
        "Each survivor's new offset is the end of the survivor before it.",
        facts.moved.objects > 0 ? `It will move ${movesInWords(facts)}.` : "None has to move.",
        facts.holeBytes > 0 && "A pinned object stays, and so do its close neighbours.",
      ],
      after: ({ moved, holeBytes, top }) => [
        moved.objects > 0
          ? `It rewrites the references, and slides ${tallied(moved)} down in order.`
          : "Nothing slides.",
        holeBytes > 0
          ? `Pins leave ${counted(holeBytes, "byte")} in holes.`
          : `The free space is one piece, from offset ${grouped(top)} on.`,
      ],
    }),
    badge: ([, to, hasMoved, from, now], phase) => {
      if (to === null) return "✗ unmarked";
      if (phase === "survivors") return "✓ marked";
      if (!hasMoved) return "✓ stays";
      return phase === "plan" ? `← to ${grouped(now ?? 0)}` : `← from ${grouped(from ?? 0)}`;
    },
  };
}

/**
 * @param {Flat} flat
 * @returns {Partial<Telling>}
 */
function immix({ line, block }) {
  return {
    legend: ["forward", "line", "condemned"],
    phases: [
      ["roots", "Roots"],
      ["survivors", "Mark"],
      ["after", "Free lines and blocks"],
    ],
    movesIn: "survivors",
    story: flatStory({
      survivors: ({ moved, unmoved, dead, linesKept }) => [
        `The collector marks ${tallied(unmoved)} in place.`,
        moved.objects > 0 && `It evacuates ${tallied(moved)} from the blocks with the most holes.`,
        `The survivors touch ${counted(linesKept, "line")} of ${line} bytes.`,
        dead.objects > 0 && `The rest is garbage: ${tallied(dead)}.`,
      ],
      after: ({ linesFreed, blocksFreed }) => [
        `It frees what no survivor touches: ${counted(linesFreed, "line")}, and ${counted(blocksFreed, "whole block")} of ${block / 1024} KiB.`,
        "A gap in a line that has a survivor is not reused.",
      ],
    }),
    badge: ([, to, hasMoved]) => (to === null ? "✗ unmarked" : hasMoved ? "✓ evacuated" : "✓ marked"),
    place: atOffset(
      (offset) =>
        ` (block ${grouped(Math.floor(offset / block))}, line ${Math.floor((offset % block) / line)})`,
    ),
    reuse: "It reuses a line that was freed.",
    division: { noun: "block", size: block, first: 0, line },
  };
}

/** @returns {Partial<Telling>} */
function none() {
  return { legend: [] };
}
