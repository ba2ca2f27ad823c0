// Ties the views to the controls and the keys.

class Explorer {
  /** @param {Recording} recording */
  constructor(recording) {
    this.timeline = new Timeline(recording);
    this.source = new SourceView(recording);
    this.chart = new ChartView(this.timeline);
    this.flat = recording.run.flat && new FlatView(this.timeline, recording.run.flat);
    this.types = new TypesView(recording);
    this.link = new StepLink(this.timeline);
    this.index = 0;
    /** @type {Name | null} */
    this.chosen = null;
    /** @type {Map<Name, HTMLElement>} */
    this.chips = new Map();
    /** @type {Outlet[]} */
    this.outlets = [];
    /** @type {Arrows} */
    this.arrows = { chosen: [], leftOut: 0, hasUncounted: false };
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
      if (target instanceof Element) this.click(target);
    });
    this.types.search.addEventListener("input", () => this.search());
    document.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target === this.types.search) this.pressInSearch(event);
      else if (this.press(event)) event.preventDefault();
    });
    const redraw = () => drawArrows(this.arrows);
    const resizes = new ResizeObserver(redraw);
    for (const panel of ["frames", "heap"].map(byId)) {
      panel.addEventListener("scroll", redraw);
      resizes.observe(panel);
    }
    addEventListener("hashchange", () => this.followLink());

    offerThemes(byId("theme"));
    showHeader(this.timeline, () => this.go(this.timeline.moments.length - 1));
    showLegend(this.timeline.telling);
    this.source.start();
    this.followLink();
  }

  followLink() {
    const { index, chosen, missing } = this.link.read();
    [this.index, this.chosen] = [index, chosen];
    this.showMoment();
    if (missing)
      fill(byId("story"), `The link leads to step ${grouped(missing)}, which this replay does not cover.`);
  }

  /** @param {Element} target */
  click(target) {
    const { object, type, listing, line } = target.closest("button")?.dataset ?? {};
    if (object) this.choose(object);
    if (listing) this.source.seek(Number(listing), Number(line));
    if (type) {
      this.types.toggle(type);
      this.search();
    }
  }

  /** @param {KeyboardEvent} event */
  pressInSearch({ key }) {
    const { matches, search } = this.types;
    if (key === "Enter") {
      const next = matches[(matches.indexOf(this.chosen ?? "") + 1) % matches.length];
      if (next) this.choose(next);
    } else if (key === "Escape") {
      search.value = "";
      search.blur();
      this.search();
    }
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
    else if (key === "t" && !byId("theme").hidden) byId("theme").click();
    else if (key === "h") byId("heaviest").click();
    else if (event.key === "/") this.types.search.focus();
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
    this.showMoment();
    this.link.leadTo(index, this.chosen);
    if (isMove) slide(this.chips, before);
  }

  /** @param {Name | null} name */
  choose(name) {
    this.chosen = name;
    this.revealSelected(this.showObjects());
    drawArrows(this.arrows);
    this.link.leadTo(this.index, name);
  }

  search() {
    this.showObjects();
    revealMost(byId("heap"), this.chipsOf(this.types.matches));
    drawArrows(this.arrows);
  }

  showMoment() {
    const { timeline, index } = this;
    const moment = row(timeline.moments, index);
    this.slider.valueAsNumber = index;
    for (const { id, direction, test } of this.moves) {
      byId(id).setAttribute("aria-disabled", String(timeline.find(index, direction, test) === null));
    }
    // The story and the console decide how much room the others have.
    const scene = timeline.scene(index, this.chosen);
    this.slider.setAttribute("aria-valuetext", printable(showStory(timeline, scene)));
    showConsole(timeline, moment);
    this.source.show(moment);
    this.chart.show(index);
    this.showObjects(scene);
    revealInFrames(scene, this.outlets);
    if (moment.gc) revealMost(byId("heap"), this.chipsOf(subjectsOfPhase(scene)));
    else this.revealSelected(scene);
    drawArrows(this.arrows);
  }

  /**
   * Shows all that depends on the selection and the search.
   * @param {Scene} scene
   * @returns {Scene}
   */
  showObjects(scene = this.timeline.scene(this.index, this.chosen)) {
    const { timeline, types } = this;
    const focused = document.activeElement instanceof HTMLElement ? document.activeElement.dataset : {};
    showObject(timeline, scene);
    this.outlets = showFrames(timeline, scene);
    this.chips = showHeap(timeline, scene, this.outlets, this.flat, types);
    types.show(
      [...this.chips.keys()].flatMap((name) => scene.objects.get(name) ?? []),
      this.chips,
    );
    // The elements are new, so the keyboard's place has to be given back.
    const entry = [...byId("types").querySelectorAll("button")].find(
      (it) => "type" in focused && it.dataset["type"] === focused["type"],
    );
    (this.chips.get(focused["object"] ?? "") ?? entry)?.focus({ preventScroll: true });
    this.arrows = chooseArrows(timeline.recording, scene, this.outlets, this.chips);
    return scene;
  }

  /** @param {Scene} scene */
  revealSelected({ selected }) {
    const chip = this.chips.get(selected?.name ?? "");
    if (chip) reveal(byId("heap"), chip);
  }

  /**
   * @param {Name[]} names
   * @returns {HTMLElement[]}
   */
  chipsOf(names) {
    return names.flatMap((name) => this.chips.get(name) ?? []);
  }
}

new Explorer(/** @type {Recording} */ (JSON.parse(byId("recording").textContent ?? ""))).start();
