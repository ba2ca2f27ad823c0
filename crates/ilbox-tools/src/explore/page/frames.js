// The frames, and the roots that lie outside them.

/**
 * Where a reference is drawn from, outside the heap.
 * @typedef {{ anchor: HTMLElement, label: string, target: Name }} Outlet
 */

/**
 * @param {Timeline} timeline
 * @param {Scene} scene
 * @returns {Outlet[]}
 */
function showFrames({ recording }, { moment }) {
  /** @type {Outlet[]} */
  const outlets = [];
  /** @type {(name: string, type: string, value: Value, label: string) => HTMLElement} */
  const slot = (name, type, value, label) => {
    const isRoot =
      moment.gc?.phase === "roots" &&
      moment.roots.some((root) => root.label === label && value.targets.includes(root.target));
    const [target] = value.targets;
    const anchor = target ? objectButton(target, "value", value.text) : element("span", "value", value.text);
    outlets.push(...value.targets.map((target) => ({ anchor, label, target })));
    const title = element(
      "span",
      "name",
      name,
      isRoot && element("span", "badge root", "root"),
      element("small", "", type),
    );
    return element("div", "slot", title, anchor);
  };

  const assigned = assignedVariables(recording, moment);
  const cards = moment.stack.frames.map((index, level) => {
    const frame = row(recording.frames, index);
    const { method } = row(recording.places, frame.place);
    if (frame.isHidden)
      return element("div", "frame hidden", element("h3", "", method, element("small", "", "library")));
    /** @type {(indices: Index[]) => HTMLElement[]} */
    const slots = (indices) =>
      indices.map((index) => {
        const variable = row(recording.variables, index);
        const { name, typeName, value } = variable;
        const drawn = slot(name, typeName, value, `${name || "a temporary"} in ${method}`);
        drawn.classList.toggle("assigned", level === 0 && assigned.includes(variable));
        return drawn;
      });
    /** @type {(count: number, noun: string) => HTMLElement | false} */
    const more = (count, noun) => count > 0 && element("p", "hint", `and ${counted(count, `more ${noun}`)}`);
    const variables = [
      ...slots(frame.arguments),
      more(frame.leftOut.arguments, "argument"),
      ...slots(frame.locals),
      more(frame.leftOut.locals, "local"),
    ];
    const caption = element(
      "h4",
      "",
      "evaluation stack",
      element("small", "", frame.stack.length > 0 ? "top first" : "empty"),
    );
    const operands = [...slots(frame.stack.toReversed()), more(frame.leftOut.stack, "value")];
    const stack = level === 0 && element("div", "operands", caption, ...operands);
    return element("div", "frame", element("h3", "", method), ...variables, stack);
  });

  const outer = moment.stack.depth - cards.length;
  if (outer > 0) cards.push(element("p", "hint", `and ${counted(outer, "more frame")}`));
  if (moment.stack.thread) cards.unshift(element("p", "hint", `on ${moment.stack.thread}`));
  const drawn = new Set(outlets.map(({ label, target }) => label + target));
  const others = moment.roots.filter(({ label, target }) => !drawn.has(label + target));
  const unlisted = moment.rootCount - moment.roots.length;
  if (others.length + unlisted > 0) {
    const slots = others.map(({ label, target }) =>
      slot(label, "", { text: target, targets: [target] }, label),
    );
    const rest = unlisted > 0 && element("p", "hint", `and ${counted(unlisted, "more root")}`);
    cards.push(element("div", "frame others", element("h3", "", "Other roots"), ...slots, rest));
  }
  fill(byId("frames"), ...cards);
  return outlets;
}

/**
 * Shows the roots of a collection, and the newest frame again after it.
 * @param {Scene} scene
 * @param {Outlet[]} outlets
 */
function revealInFrames({ moment: { gc, roots } }, outlets) {
  const panel = byId("frames");
  if (!gc) {
    if (panel.classList.contains("at-roots")) panel.scrollTop = 0;
  } else {
    const keys = new Set(roots.map(({ label, target }) => label + target));
    const all = outlets.filter(({ label, target }) => keys.has(label + target));
    const condemned = new Set(gc.collection.fates.map(([name]) => name));
    const telling = all.filter(({ target }) => condemned.has(target));
    revealMost(
      panel,
      (telling.length > 0 ? telling : all).flatMap(({ anchor }) => anchor.closest(".slot") ?? []),
    );
  }
  panel.classList.toggle("at-roots", gc !== null);
}
