// The output so far, and at the replay's end all that came of the run. A note stands for whatever is left out.

/** @typedef {string | number} Printed Text, or how many characters the recording leaves out there. */

/** How much of the end of the output is shown. */
const CONSOLE_CHARACTERS = 8000;

/**
 * @param {Printed[]} pieces
 * @returns {number}
 */
function lengthOf(pieces) {
  return sum(pieces.map((piece) => (typeof piece === "string" ? piece.length : piece)));
}

/**
 * @param {string} text
 * @returns {HTMLElement}
 */
function consoleNote(text) {
  return element("span", "note", text);
}

/**
 * @param {Printed[]} pieces
 * @returns {Child[]} As much of their end as is shown.
 */
function endOfOutput(pieces) {
  let shown = "";
  for (const piece of pieces.toReversed()) {
    if (typeof piece === "string") shown = piece + shown;
    else if (piece > 0) break;
    if (shown.length >= CONSOLE_CHARACTERS) break;
  }
  // The cut may fall within a surrogate pair.
  shown = shown.slice(-CONSOLE_CHARACTERS).replace(/^[\udc00-\udfff]/, "");
  const earlier = lengthOf(pieces) - shown.length;
  return [
    earlier > 0 &&
      consoleNote(`${counted(earlier, "earlier character")} ${earlier === 1 ? "is" : "are"} left out.`),
    shown.replaceAll("\r\n", "\n"),
  ];
}

/**
 * @param {Timeline} timeline
 * @param {boolean} isLast
 * @returns {Child[]} What is printed after the replay.
 */
function laterOutput({ output, recording: { run } }, isLast) {
  const count = run.output.length - lengthOf(output);
  if (run.reachesEnd || count <= 0) return [];
  const words = `After the replay, the program prints ${counted(count, "more character")}`;
  if (!isLast) return [consoleNote(`${words}: see the last step.`)];
  const text = run.output.end.slice(-count);
  return [element("span", "later", consoleNote(`${words}:`), ...endOfOutput([count - text.length, text]))];
}

/**
 * @param {Timeline} timeline
 * @param {Moment} moment
 */
function showConsole(timeline, moment) {
  const isLast = moment === timeline.moments.at(-1);
  const { failure } = timeline.recording.run;
  const report = isLast && failure !== null && element("span", "failure", failure);
  byId("board").classList.toggle("failed", report !== false);
  const soFar = endOfOutput(timeline.output.slice(0, moment.printed));
  const panel = fill(byId("console"), ...soFar, ...laterOutput(timeline, isLast), report);
  panel.scrollTop = panel.scrollHeight;
  if (report) reveal(panel, report);
}
