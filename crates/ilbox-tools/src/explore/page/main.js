// Ties the views to the controls and the keys.

class Explorer {
  /** @param {Recording} recording */
  constructor(recording) {
    this.timeline = new Timeline(recording);
    this.source = new SourceView(recording);
    this.chart = new ChartView(this.timeline);
    this.flat = recording.run.flat && new FlatView(this.timeline, recording.run.flat);
    this.index = 0;
    /** @type {Name | null} */
    this.chosen = null;
    /** @type {Map<Name, HTMLElement>} */
    this.chips = new Map();
    /** @type {Arrow[]} */
    this.arrows = [];
    this.slider = /** @type {HTMLInputElement} */ (byId("slider"));
    this.slider.max = String(this.timeline.moments.length - 1);

    /** @type {(moment: Moment) => boolean} */
    const allocates = ({ events }) => events.some((event) => event.is === "born");
    /** @type {(moment: Moment) => boolean} */
    const collects = ({ gc }) => gc?.phase === "roots";
    /** @type {{ id: string, key: string, direction: 1 | -1, test: (moment: Moment) => boolean }[]} */
    this.moves = [
      { id: "back", key: "ArrowLeft", direction: -1, test: () => true },
      { id: "forward", key: "ArrowRight", direction: 1, test: () => true },
      { id: "previous-allocation", key: "Shift+a", direction: -1, test: allocates },
      { id: "next-allocation", key: "a", direction: 1, test: allocates },
      { id: "previous-collection", key: "Shift+c", direction: -1, test: collects },
      { id: "next-collection", key: "c", direction: 1, test: collects },
    ];
  }

  start() {
    for (const { id, direction, test } of this.moves) {
      byId(id).addEventListener("click", () => this.go(this.timeline.find(this.index, direction, test)));
    }
    this.slider.addEventListener("input", () => this.go(this.slider.valueAsNumber));
    byId("board").addEventListener("click", ({ target }) => {
      const name = target instanceof Element && target.closest("[data-object]")?.getAttribute("data-object");
      if (name) this.choose(name);
    });
    document.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.press(event)) event.preventDefault();
    });
    for (const id of ["frames", "heap"]) byId(id).addEventListener("scroll", () => drawArrows(this.arrows));
    addEventListener("resize", () => this.show());

    offerThemes(byId("theme"));
    showHeader(this.timeline);
    showLegend(this.timeline.telling);
    this.show();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key means something here.
   */
  press(event) {
    const isLetter = event.key.length === 1;
    const typed = isLetter ? `${event.shiftKey ? "Shift+" : ""}${event.key.toLowerCase()}` : event.key;
    // A presenter's remote control sends the page keys.
    const key = { PageUp: "ArrowLeft", PageDown: "ArrowRight" }[typed] ?? typed;
    const move = this.moves.find((move) => move.key === key);
    if (move) byId(move.id).click();
    else if (key === "Home") this.go(0);
    else if (key === "End") this.go(this.timeline.moments.length - 1);
    else if (key === "t") byId("theme").click();
    else if (key === "Escape") this.choose(null);
    else return false;
    return true;
  }

  /** @param {number | null} index */
  go(index) {
    if (index === null) return;
    const { moments, telling } = this.timeline;
    const [from, to] = [this.index, index].map((at) => row(moments, at).gc?.phase);
    const order = telling.phases.map(([phase]) => phase);
    const isMove = [order[order.indexOf(telling.movesIn) - 1], telling.movesIn].every(
      (phase) => phase === from || phase === to,
    );
    const before = new Map(
      isMove ? [...this.chips].map(([name, chip]) => [name, chip.getBoundingClientRect()]) : [],
    );
    this.index = index;
    this.show();
    if (isMove) slide(this.chips, before);
  }

  /** @param {Name | null} name */
  choose(name) {
    this.chosen = name;
    this.show();
  }

  show() {
    const { timeline, index } = this;
    const focused = document.activeElement?.getAttribute("data-object");
    const scene = timeline.scene(index, this.chosen);
    this.slider.valueAsNumber = index;
    this.slider.setAttribute("aria-valuetext", printable(showStory(timeline, scene)));
    for (const { id, direction, test } of this.moves) {
      byId(id).setAttribute("aria-disabled", String(timeline.find(index, direction, test) === null));
    }
    this.source.show(scene.moment);
    this.chart.show(index);
    showConsole(timeline, scene.moment);
    showObject(timeline.recording, scene);
    const outlets = showFrames(timeline, scene);
    this.chips = showHeap(timeline, scene, outlets, this.flat);
    const selected = this.chips.get(scene.selected?.name ?? "");
    if (selected) reveal(byId("heap"), selected);
    // The elements are new, so the keyboard's place has to be given back.
    if (focused) this.chips.get(focused)?.focus({ preventScroll: true });
    this.arrows = chooseArrows(timeline.recording, scene, outlets, this.chips);
    drawArrows(this.arrows);
  }
}

/** @param {Timeline} timeline */
function showHeader({ recording: { run, steps }, isWholeRun }) {
  document.title = `${printable(run.title)} · ilbox`;
  fill(byId("title"), run.title);
  const totals = [
    counted(run.objects, "object"),
    counted(run.bytes, "byte"),
    counted(run.collections, "collection"),
  ];
  const [first, last] = [row(steps, 0).number + 1, row(steps, steps.length - 1).number].map(grouped);
  const flags = ["--steps", "--collection", "--method"].flatMap((flag) => [" ", element("code", "", flag)]);
  const covered = `The chart and the bytes by line cover all of it. The replay covers only steps ${first} to ${last}; to choose others, use one of`;
  fill(
    byId("coverage"),
    `The whole run${run.flat ? `, with collector ${run.flat.collector}` : ""}: ${totals.join(", ")}.`,
    run.failure !== null && element("strong", "", `It failed: ${run.failure}`),
    !isWholeRun && element("strong", "", covered, ...flags),
  );
}

/** @param {Telling} telling */
function showLegend({ legend }) {
  for (const item of document.querySelectorAll("[data-legend]")) {
    if (!legend.includes(item.getAttribute("data-legend") ?? "")) item.remove();
  }
}

new Explorer(/** @type {Recording} */ (JSON.parse(byId("recording").textContent ?? ""))).start();
