// Says in words what is happening at a moment.

/** More sentences than this about one step would not be read. */
const MAX_SENTENCES = 3;

/**
 * @param {Timeline} timeline
 * @param {Scene} scene
 * @returns {string} The position, in words.
 */
function showStory(timeline, scene) {
  const { recording, moments, telling } = timeline;
  const { step, gc } = scene.moment;
  const place = step.place === null ? null : row(recording.places, step.place);
  const last = row(moments, moments.length - 1);
  const position = place
    ? `Step ${grouped(step.number)}${timeline.isWholeRun ? ` of ${grouped(last.step.number)}` : ""}`
    : `Before step ${grouped(step.number + 1)}`;
  byId("now").classList.toggle("collecting", gc !== null);

  if (gc) {
    const title = `Collection ${grouped(gc.collection.number)}`;
    const phases = telling.phases.map(([phase, name], index) => {
      const item = element("li", "", `${index + 1}. ${name}`);
      if (phase === gc.phase) item.setAttribute("aria-current", "step");
      return item;
    });
    fill(byId("position"), element("b", "", title), element("span", "", position));
    byId("position").title = "";
    fill(byId("headline"), element("ol", "phases", ...phases));
    const told = [telling.story(scene, gc.collection, gc.phase)];
    if (gc.phase === "survivors") told.unshift(...finalizerStory(gc.collection));
    fill(byId("story"), told.join(" "));
    return `${title}: ${new Map(telling.phases).get(gc.phase)}`;
  }

  const sentences = place ? stepStory(recording, scene) : ["Press Next, or the right arrow key."];
  if (scene.moment === last) sentences.push(endOfStory(recording.run));
  fill(byId("position"), element("b", "", position), place && placeThatShrinks(place));
  byId("position").title = place ? printable(placeInWords(place)) : "";
  fill(byId("headline"), place ? element("code", "", place.instruction) : "Ready");
  fill(byId("story"), sentences.join(" "));
  return place ? `${position}: ${place.instruction}` : position;
}

/**
 * @param {Place} place
 * @returns {HTMLElement} Short of room, it cuts the method's name, then the file's, and never the line's number.
 */
function placeThatShrinks({ method, lineName }) {
  const [, file = "", number = ""] =
    (lineName === null ? "" : `, ${lineName}`).match(/^(.*?)(:?\d*)$/s) ?? [];
  const line = element(
    "span",
    "line-name",
    element("span", "", file),
    element("span", "line-number", number),
  );
  return element("span", "place", element("span", "method", method), line);
}

/**
 * @param {Run} run
 * @returns {string}
 */
function endOfStory({ reachesEnd, failure, exitCode }) {
  const code = `with exit code ${exitCode}`;
  const ending = failure === null ? `ends ${code}` : `stops ${code}, and the console says why`;
  return reachesEnd
    ? `The program ${ending}.`
    : `The replay ends here, and the program goes on. Later it ${ending}.`;
}

/**
 * It is the same for every collector.
 * @param {Collected} collection
 * @returns {string[]}
 */
function finalizerStory({ queued: [first], queuedCount }) {
  if (queuedCount === 0) return [];
  if (queuedCount === 1)
    return [
      `${first ?? "An object"} is found dead, and then kept for its finalizer: it joins the finalizer queue.`,
    ];
  const found = `${counted(queuedCount, "object")} are found dead`;
  return [`${found}, and then kept for their finalizers: they join the finalizer queue.`];
}

/**
 * @param {Recording} recording
 * @param {Scene} scene
 * @returns {string[]}
 */
function stepStory(recording, { moment, telling }) {
  const born = moment.events.flatMap((event) =>
    event.is === "born" ? [row(recording.objects, event.object)] : [],
  );
  const rest = moment.events.flatMap((event) => (event.is === "moreBorn" ? [event.rest] : []));
  const copies = blockStory(recording, moment, born);
  /** @type {(event: Happening) => boolean} */
  const isForwarding = (event) =>
    event.is === "held" && born.some((it) => it.isBlockVariable && it.name === event.name);
  const sentences = [
    ...(copies.length > 0 && rest.length === 0 ? copies : birthStory(telling, born, rest)),
    ...moment.events.filter((event) => !isForwarding(event)).flatMap((event) => eventStory(recording, event)),
  ];
  if (sentences.length > MAX_SENTENCES) sentences.splice(MAX_SENTENCES, Infinity, "And more.");
  const hasCollected = moment.step.events.some((event) => event.is === "collected");
  if (hasCollected) sentences.unshift("The program resumes.");
  return sentences.length > 0 ? sentences : [...stackStory(recording, moment), "The heap is unchanged."];
}

/**
 * @param {Recording} recording
 * @param {Moment} moment
 * @returns {string[]}
 */
function stackStory(recording, moment) {
  const { step, previous } = moment;
  const frame = recording.frames[step.frames[0] ?? -1];
  if (!frame || frame.isHidden) return [];
  const { method } = row(recording.places, frame.place);
  if (step.thread !== previous.thread) return [`Now ${step.thread ?? "the main thread"} runs, in ${method}.`];
  if (step.depth !== previous.depth)
    return [`${step.depth > previous.depth ? "Enters" : "Goes back to"} ${method}.`];
  const [assigned] = assignedVariables(recording, moment);
  if (assigned) return [`Now ${assigned.name} is ${assigned.value.text}.`];
  const top = recording.variables[frame.stack.at(-1) ?? -1];
  return top ? [`The top of the stack is ${top.value.text}.`] : [];
}

/**
 * @param {Telling} telling
 * @param {HeapObject[]} born
 * @param {Tally[]} rest Those that the recording only counts.
 * @returns {string[]}
 */
function birthStory(telling, born, rest) {
  const [first, second] = born;
  if (!first) return [];
  if (!second) {
    const where = `${counted(first.size, "byte")} ${telling.place(first)}`;
    const reuse = first.fillsHole ? telling.reuse : "";
    return [`Allocates ${first.name} (${first.kind}): ${where}.${reuse && ` ${reuse}`}`];
  }
  const objects = born.length + sum(rest.map((tally) => tally.objects));
  const bytes = sum(born.map((object) => object.size)) + sum(rest.map((tally) => tally.bytes));
  return [
    `Allocates ${objects === 2 ? `${first.name} and ${second.name}` : counted(objects, "object")}: ${counted(bytes, "byte")}.`,
  ];
}

/**
 * A block comes to the heap only as a copy, and brings the `__block` variables that it captures.
 * @param {Recording} recording
 * @param {Moment} moment
 * @param {HeapObject[]} born
 * @returns {string[]} None, unless those are all that was born.
 */
function blockStory(recording, { step }, born) {
  const blocks = born.filter(({ descriptor }) => descriptor !== null);
  const cells = born.filter(({ isBlockVariable }) => isBlockVariable);
  if (blocks.length + cells.length < born.length) return [];
  /** @type {(object: HeapObject) => string} */
  const sized = ({ name, size }) => `${name} (${counted(size, "byte")})`;
  const copies = blocks.map((block) => `${block.kind.replace(/^\S+ /, "")} as ${sized(block)}`);
  const locals = step.frames
    .flatMap((frame) => row(recording.frames, frame).locals)
    .map((local) => row(recording.variables, local));
  const moves = cells.map((cell) => {
    const local = locals.find(({ value }) => value.text === `{__forwarding = ${cell.name}}`);
    const [subject, from] = local
      ? [`The __block variable ${local.name}`, `&${local.name}`]
      : ["A __block variable", "its frame"];
    return `${subject} moves to ${sized(cell)}: its __forwarding changes from ${from} to ${cell.name}.`;
  });
  const noun = blocks.length === 1 ? "the block" : "the blocks";
  return blocks.length > 0
    ? [`Copies ${noun} from the stack to the heap: ${copies.join(", ")}.`, ...moves]
    : moves;
}

/**
 * @param {Recording} recording
 * @param {Happening} event
 * @returns {string[]}
 */
function eventStory(recording, event) {
  switch (event.is) {
    case "changed": {
      const object = row(recording.objects, event.object);
      const cells = object.cells.map((cell) => row(recording.cells, cell));
      const [cell, other] = cells.filter(({ offset }) => event.offsets.includes(offset));
      const isOneField = cell?.role === "data" && !other;
      const change = isOneField
        ? `Sets ${cell.label} of ${object.name} to ${cell.value.text}.`
        : `Changes ${object.name}.`;
      return [event.isCardMarked ? `${change} The write barrier has marked the card over it.` : change];
    }
    case "held":
      return [`Now ${event.variable} refers to ${event.name}.`];
    case "notCollected":
      return [NOT_COLLECTED];
    case "output":
      return ["Writes to the console."];
    default:
      return [];
  }
}
