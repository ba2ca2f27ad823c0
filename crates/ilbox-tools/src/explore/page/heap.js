// The spaces, as strips of objects from the oldest to the newest. A flat space has a drawing of its own.

/** A strip with more objects shows only their names and their types' letters, and past the second only the letters. */
const MAX_ROOMY_OBJECTS = 6;
const MAX_NAMED_OBJECTS = 30;
/** A chip has no room for a higher one. */
const MAX_SHORT_OFFSET = 99_999;

/** @typedef {"roomy" | "named" | "crowded"} Density */
/** @typedef {{ text: string, style: string }} Badge */

/**
 * What each object is marked with at a moment.
 * @param {Recording} recording
 * @param {Scene} scene
 * @returns {Map<Name, Badge>}
 */
function badgesOf(recording, { moment, telling, objects }) {
  /** @type {Map<Name, Badge>} */
  const badges = new Map();
  const { gc, events, roots } = moment;
  if (!gc) {
    for (const event of events) {
      if (event.is !== "born" && event.is !== "changed") continue;
      const text = event.is === "born" ? "new" : event.isCardMarked ? "card marked" : "changed";
      badges.set(row(recording.objects, event.object).name, { text, style: "fresh" });
    }
    return badges;
  }
  const { collection, phase } = gc;
  if (phase === "roots" || phase === "cards") {
    for (const { target } of roots) {
      const object = objects.get(target);
      if (object && isCondemned(collection, object.space))
        badges.set(target, { text: "✓ reached", style: "lives" });
    }
    for (const [holder, link] of phase === "cards"
      ? collection.cards.flatMap((card) => card.references)
      : []) {
      badges
        .set(holder, { text: "marked card", style: "root" })
        .set(link.target, { text: "✓ reached", style: "lives" });
    }
    return badges;
  }
  for (const fate of collection.fates) {
    badges.set(fate[0], { text: telling.badge(fate, phase), style: fate[1] === null ? "dies" : "lives" });
  }
  for (const name of gc.forFinalizers) badges.set(name, { text: "⚑ dead, but kept", style: "root" });
  return badges;
}

/**
 * @param {Scene} scene
 * @returns {Name[]} The objects that a phase of a collection is about.
 */
function subjectsOfPhase({ moment: { gc, roots }, objects }) {
  if (!gc) return [];
  const { collection, phase } = gc;
  const held = roots.map(({ target }) => target);
  const reached = held.filter((name) => isCondemned(collection, objects.get(name)?.space ?? STATIC_SPACE));
  const carded = collection.cards.flatMap((card) =>
    card.references.flatMap(([from, { target }]) => [from, target]),
  );
  const living = collection.fates.filter(([, to]) => to !== null).map(([name]) => name);
  const choices =
    phase === "roots"
      ? [reached, held]
      : phase === "cards"
        ? [carded, reached]
        : [[...gc.forFinalizers], living, collection.fates.map(([name]) => name)];
  return choices.find((names) => names.some((name) => objects.has(name))) ?? [];
}

/**
 * @param {Scene} scene
 * @param {HeapObject} object
 * @param {Badge | undefined} badge
 * @param {Density} density
 * @param {TypesView} types
 * @returns {HTMLElement}
 */
function objectChip(scene, object, badge, density, types) {
  const { name, kind, summary, size, offset } = object;
  const isGarbage = isUnreachable(scene, object);
  const chip = objectButton(name, `chip${isGarbage ? " garbage" : ""}`);
  const isNamed = density === "named" || (object === scene.selected && offset === undefined);
  // A flat space is drawn to scale, so there the place says more than the size.
  const figure =
    offset !== undefined && offset <= MAX_SHORT_OFFSET ? `at ${grouped(offset)}` : briefSize(size);
  const parts =
    density === "roomy"
      ? [
          element("span", "top", element("b", "", name), element("span", "kind", kind)),
          element("span", "bottom", element("code", "", summary), element("small", "", figure)),
          badge && element("span", `badge ${badge.style}`, badge.text),
        ]
      : [
          badge &&
            element("span", `mark ${badge.style}`, badge.text.match(/^[✓✗←⚑]/) ? badge.text.charAt(0) : "●"),
          types.sign(typeOf(object), chip),
          isNamed && element("span", "name", name),
        ];
  fill(chip, ...parts);
  const place = offset !== undefined && scene.telling.place(object);
  const words = [name, kind, summary, counted(size, "byte"), place, badge?.text, isGarbage && "unreachable"];
  chip.title = printable(words.filter(Boolean).join(", "));
  chip.setAttribute("aria-label", chip.title);
  chip.setAttribute("aria-pressed", String(object === scene.selected));
  return chip;
}

/**
 * @param {Timeline} timeline
 * @param {Scene} scene
 * @param {Outlet[]} outlets
 * @param {FlatView | undefined} flat
 * @param {TypesView} types
 * @returns {Map<Name, HTMLElement>} The element of each object.
 */
function showHeap(timeline, scene, outlets, flat, types) {
  const { gc, sizes } = scene.moment;
  const badges = badgesOf(timeline.recording, scene);
  const all = [...scene.objects.values()];
  const held = new Set([
    ...outlets.map(({ target }) => target),
    ...all.flatMap(({ links }) => links.map(([, to]) => to)),
  ]);
  /** @type {(object: HeapObject) => number} */
  const ordinal = ({ name }) => Number(name.replace(/\D/g, ""));
  /** @type {Map<Name, HTMLElement>} */
  const chips = new Map();

  /** @type {(object: HeapObject, density: Density) => HTMLElement} */
  const draw = (object, density) => {
    const chip = objectChip(scene, object, badges.get(object.name), density, types);
    chips.set(object.name, chip);
    return chip;
  };

  const strips = [...timeline.spaces].toSorted().flatMap((space) => {
    if (flat && space === 0) return flat.strips(scene, draw);
    // A literal is always there, so it is drawn only while something refers to it.
    const objects = all.filter(
      (object) => object.space === space && (space !== STATIC_SPACE || held.has(object.name)),
    );
    objects.sort((a, b) => ordinal(a) - ordinal(b));
    const density =
      objects.length > MAX_NAMED_OBJECTS ? "crowded" : objects.length > MAX_ROOMY_OBJECTS ? "named" : "roomy";
    const drawn = objects.map((object) => draw(object, density));
    const size = sizes[space];
    const undrawn = (size ?? 0) - sum(objects.map((object) => object.size));
    const rest = undrawn > 0 && element("span", "undrawn", `${counted(undrawn, "byte")} not drawn`);
    const figure = element("small", "", size === undefined ? "no cost" : briefSize(size));
    const label = element("h3", "", element("span", "", row(scene.telling.spaceNames, space), figure));
    const isCollecting = gc !== null && gc.phase !== "after" && isCondemned(gc.collection, space);
    const contents = element("div", `objects ${density}`, rest, ...drawn);
    return element("div", `strip space-${space}${isCollecting ? " condemned" : ""}`, label, contents);
  });
  fill(byId("heap"), ...strips);
  return chips;
}

/**
 * Lets the objects that have moved slide to their new places.
 * @param {Map<Name, HTMLElement>} chips
 * @param {Map<Name, DOMRect>} before
 */
function slide(chips, before) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const moves = [...chips].map(([name, chip]) => ({
    chip,
    was: before.get(name),
    now: chip.getBoundingClientRect(),
  }));
  for (const { chip, was, now } of moves) {
    if (!was || (was.left === now.left && was.top === now.top)) continue;
    const translate = [`${was.left - now.left}px ${was.top - now.top}px`, "0 0"];
    chip.animate({ translate }, { duration: 450, easing: "ease-in-out" });
  }
  byId("arrows").animate({ opacity: [0, 0, 1] }, 600);
}
