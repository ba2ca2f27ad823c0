// References, drawn over the frames and the heap.

/** With more references than this, only those that matter at the moment are drawn. */
const MAX_ARROWS = 10;

/** @typedef {{ from: HTMLElement, to: HTMLElement, isOutlet: boolean, style: "" | "strong" | "card" | "forward" }} Arrow */

/**
 * @typedef {object} Arrows
 * @property {Arrow[]} chosen
 * @property {number} leftOut
 * @property {boolean} hasUncounted Whether an object may have more references than the recording lists.
 */

/**
 * @param {Recording} recording
 * @param {Scene} scene
 * @param {Outlet[]} outlets
 * @param {Map<Name, HTMLElement>} chips
 * @returns {Arrows}
 */
function chooseArrows(recording, scene, outlets, chips) {
  const { gc } = scene.moment;
  const path = scene.selected && !gc ? pathTo(scene, scene.selected.name) : [];
  const carded =
    gc?.phase === "cards" || gc?.phase === "survivors"
      ? gc.collection.cards.flatMap((card) => card.references)
      : [];
  const underCards = new Set(carded.map(([holder, link]) => holder + link.target));
  const living = new Set(
    gc?.phase === "survivors"
      ? gc.collection.fates.filter(([, to]) => to !== null).map(([name]) => name)
      : [],
  );
  /** @type {Arrow[]} */
  const arrows = [];
  for (const { anchor, label, target } of outlets) {
    const to = chips.get(target);
    const isRoot =
      gc?.phase === "roots" &&
      scene.moment.roots.some((root) => root.label === label && root.target === target);
    const isKeeper =
      scene.keepers.get(target)?.label === label && (living.has(target) || path[0]?.to === target);
    if (to) arrows.push({ from: anchor, to, isOutlet: true, style: isRoot || isKeeper ? "strong" : "" });
  }

  const stored = new Set(
    scene.moment.events.flatMap((event) => {
      if (event.is !== "changed") return [];
      const { name, cells } = row(recording.objects, event.object);
      const changed = cells
        .map((cell) => row(recording.cells, cell))
        .filter(({ offset }) => event.offsets.includes(offset));
      return changed.flatMap(({ value }) => value.targets.map((target) => name + target));
    }),
  );
  /** @type {(Arrow & { isSelected: boolean, isTelling: boolean })[]} */
  const inner = [];
  const targets = targetsOfEach(scene);
  for (const [name, from] of chips) {
    for (const target of targets.get(name) ?? []) {
      const [to, keeper] = [chips.get(target), scene.keepers.get(target)];
      const isKeeper =
        keeper?.from === name &&
        keeper.skipped === 0 &&
        (living.has(target) || path.some((link) => link.to === target));
      const style = underCards.has(name + target) ? "card" : isKeeper ? "strong" : "";
      const isSelected = [name, target].includes(scene.selected?.name ?? "");
      const isTelling = style !== "" || stored.has(name + target);
      if (to) inner.push({ from, to, isOutlet: false, style, isSelected, isTelling });
    }
  }
  let shown = inner;
  if (inner.length > MAX_ARROWS) {
    const marked = inner.filter((arrow) => arrow.isTelling);
    const near = inner.filter((arrow) => arrow.isSelected && !arrow.isTelling);
    shown = [marked, near].filter((group) => group.length <= 2 * MAX_ARROWS).flat();
  }
  const forwards = forwardingArrows(chips);
  const fewForwards =
    forwards.length <= MAX_ARROWS
      ? forwards
      : forwards.filter(({ to }) => to === chips.get(scene.selected?.name ?? ""));
  return {
    chosen: [...arrows, ...shown, ...fewForwards],
    leftOut: inner.length - shown.length + forwards.length - fewForwards.length,
    hasUncounted: [...scene.objects.values()].some(({ links }) => links.length >= recording.run.maxLinks),
  };
}

/**
 * What each object refers to. A path may know of a reference that a long array has no room to list.
 * @param {Scene} scene
 * @returns {Map<Name, Set<Name>>}
 */
function targetsOfEach({ objects, keepers }) {
  const targets = new Map(
    [...objects].map(([name, { links }]) => [name, new Set(links.map(([, to]) => to))]),
  );
  for (const [name, { from, skipped }] of keepers) {
    if (from !== null && skipped === 0) targets.get(from)?.add(name);
  }
  return targets;
}

/**
 * From each original that the heap shows to its copy.
 * @param {Map<Name, HTMLElement>} chips
 * @returns {Arrow[]}
 */
function forwardingArrows(chips) {
  return [...byId("heap").querySelectorAll("[data-original]")].flatMap((from) => {
    const to = chips.get(from.getAttribute("data-original") ?? "");
    return to && from instanceof HTMLElement ? [{ from, to, isOutlet: false, style: "forward" }] : [];
  });
}

/**
 * An element's box within the board, unless it is scrolled out of sight. One that slides has its box where it ends.
 * @param {HTMLElement} part
 * @param {DOMRect} board
 * @returns {DOMRect | null}
 */
function visibleBox(part, board) {
  const box = part.getBoundingClientRect();
  const [x = 0, y = 0] = getComputedStyle(part)
    .translate.split(" ")
    .map((length) => parseFloat(length) || 0);
  box.x -= x;
  box.y -= y;
  const panel = part.closest(".scroller")?.getBoundingClientRect() ?? board;
  const middle = box.top + box.height / 2;
  if (middle < panel.top || middle > panel.bottom) return null;
  return new DOMRect(box.x - board.x, box.y - board.y, box.width, box.height);
}

/** @param {Arrows} arrows */
function drawArrows({ chosen, leftOut, hasUncounted }) {
  const board = byId("board").getBoundingClientRect();
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const gutter = byId("heap").getBoundingClientRect().left - board.left + rem;
  const head = 0.5 * rem;
  /** @type {Map<HTMLElement, number>} */
  const arrivals = new Map();

  const drawn = chosen.map(({ from, to, isOutlet, style }) => {
    const start = visibleBox(from, board);
    const end = visibleBox(to, board);
    if (!start || !end) return null;
    // Arrows to one object land side by side.
    const earlier = arrivals.get(to) ?? 0;
    arrivals.set(to, earlier + 1);
    const x = end.left + Math.min((0.8 + 0.75 * (earlier % 4)) * rem, end.width / 2);
    const isLevel = start.top < end.bottom && end.top < start.bottom;
    const isFromBelow = !isOutlet && (isLevel || start.top > end.top);
    const tip = isFromBelow ? end.bottom : end.top;
    const away = isFromBelow ? 1 : -1;
    const y = tip + away * head;

    let line;
    if (isOutlet) {
      // It comes in along the gap above the object's row, so that it crosses no other object.
      const middle = start.top + start.height / 2;
      const lane = y - 0.45 * rem;
      const bend = (start.right + gutter) / 2;
      line = `M${start.right} ${middle}C${bend} ${middle} ${bend} ${lane} ${gutter} ${lane}H${x - head}Q${x} ${lane} ${x} ${y}`;
    } else if (isLevel) {
      // Likewise along the gap below.
      const fromX = start.left + start.width * (from === to ? 0.45 : 0.65);
      const lane = Math.max(start.bottom, end.bottom) + head + 0.4 * rem;
      const turn = Math.sign(x - fromX) * Math.min(head, Math.abs(x - fromX) / 2);
      line = `M${fromX} ${start.bottom}Q${fromX} ${lane} ${fromX + turn} ${lane}H${x - turn}Q${x} ${lane} ${x} ${y}`;
    } else {
      const fromX = start.left + start.width * 0.4;
      const fromY = isFromBelow ? start.top : start.bottom;
      const reach = away * Math.max(head, Math.abs(fromY - y) / 2);
      line = `M${fromX} ${fromY}C${fromX} ${fromY - reach} ${x} ${y + reach} ${x} ${y}`;
    }
    const point = `M${x} ${tip}L${x - 0.6 * head} ${y}H${x + 0.6 * head}Z`;
    return shape(
      "g",
      { class: style },
      shape("path", { class: "arrow", d: line }),
      shape("path", { class: "head", d: point }),
    );
  });
  fill(byId("arrows"), ...drawn);
  const hidden = leftOut + drawn.filter((arrow) => arrow === null).length;
  const count = `${grouped(hidden)}${hasUncounted ? "+" : ""} ${hidden === 1 ? "arrow" : "arrows"}`;
  const remedy = leftOut > 0 ? "left out: select an object" : "out of view";
  fill(byId("heap-note"), hidden > 0 ? `${count} ${remedy}` : "select an object to look inside");
}
