// Keeps the moment and the selected object in the page's address: `#step=24&collection=3&phase=cards&object=2`.

/** Browsers refuse a page that changes its address too often. So a burst is followed by one change in a while. */
const LINK_BURST = 30;
const LINK_INTERVAL_MS = 200;

class StepLink {
  #allowance = LINK_BURST;
  #countedAt = performance.now();
  /** @type {string | null} What waits to be written. */
  #waiting = null;

  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.moments = timeline.moments;
  }

  /** @returns {{ index: number, chosen: Name | null, missing: number | null }} With a step that is not replayed. */
  read() {
    const fields = new URLSearchParams(location.hash.slice(1));
    const [step, object] = [Number.parseInt(fields.get("step") ?? ""), fields.get("object") ?? ""];
    const inPhase = this.moments.findIndex(
      ({ gc }) =>
        String(gc?.collection.number) === fields.get("collection") &&
        gc?.phase === (fields.get("phase") ?? "roots"),
    );
    const index =
      inPhase >= 0 ? inPhase : this.moments.findLastIndex((moment) => moment.step.number === step);
    return {
      index: Math.max(0, index),
      chosen: /^[LS]?\d+$/.test(object) ? `#${object}` : null,
      missing: index < 0 && step > 0 ? step : null,
    };
  }

  /**
   * @param {number} index
   * @param {Name | null} chosen
   */
  leadTo(index, chosen) {
    const { step, gc } = row(this.moments, index);
    const fields = new URLSearchParams({
      step: String(step.number),
      ...(gc && { collection: String(gc.collection.number), phase: gc.phase }),
      ...(chosen && { object: chosen.slice(1) }),
    });
    const isScheduled = this.#waiting !== null;
    this.#waiting = String(fields);
    if (isScheduled) return;
    const now = performance.now();
    this.#allowance = Math.min(LINK_BURST, this.#allowance + (now - this.#countedAt) / LINK_INTERVAL_MS) - 1;
    this.#countedAt = now;
    if (this.#allowance >= 0) this.#flush();
    else setTimeout(() => this.#flush(), LINK_INTERVAL_MS);
  }

  #flush() {
    const url = new URL(location.href);
    url.hash = this.#waiting ?? "";
    this.#waiting = null;
    try {
      history.replaceState(null, "", url);
    } catch (error) {
      // A sandboxed frame may have no address that it is allowed to change.
      if (!(error instanceof DOMException)) throw error;
    }
  }
}
