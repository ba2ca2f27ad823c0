// What the program writes. It may come a character at a time, so it is drawn once a frame.

/** @type {Output[]} */
let undrawn = [];

export function clearOutput() {
  undrawn = [];
  fill(byId("output"));
}

/** @param {Output} output */
export function addOutput(output) {
  const last = undrawn.at(-1);
  if (last?.stream === output.stream && output.stream !== "gap") last.text += output.text;
  else if (undrawn.push(output) === 1) requestAnimationFrame(drawOutput);
}

export function drawOutput() {
  const shown = byId("output");
  const isFollowing = shown.scrollTop + shown.clientHeight >= shown.scrollHeight - 2;
  for (const { stream, text } of undrawn.splice(0)) {
    if (stream === "gap") shown.querySelector(".gap")?.remove();
    // The two halves of `\r\n` may come apart.
    if (text) shown.append(element("span", stream, text.replace(/\r(?=\n|$)/g, "")));
  }
  if (isFollowing) shown.scrollTop = shown.scrollHeight;
}
