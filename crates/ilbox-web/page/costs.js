// What each line allocated in the last run, in the editor's margin. Any edit makes that untrue, and takes it away.
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { GutterMarker, gutter } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<[line: number, cost: Cost][]>} */
export const setCosts = StateEffect.define();

class CostMarker extends GutterMarker {
  /** @param {Cost} cost */
  constructor(cost) {
    super();
    this.cost = cost;
  }

  /** @returns {Node} */
  toDOM() {
    const { objects, bytes } = this.cost;
    const marker = element("span", "cost", briefSize(bytes));
    marker.title = `This line allocated ${counted(objects, "object")}, of ${counted(bytes, "byte")} in all.`;
    return marker;
  }
}

/** @type {StateField<RangeSet<GutterMarker>>} */
const markers = StateField.define({
  create: () => RangeSet.empty,
  update(before, { effects, docChanged, newDoc }) {
    const lines = effects.find((effect) => effect.is(setCosts))?.value;
    if (!lines) return docChanged ? RangeSet.empty : before;
    const present = lines.filter(([line]) => line >= 1 && line <= newDoc.lines);
    const ranges = present.map(([line, cost]) => new CostMarker(cost).range(newDoc.line(line).from));
    return RangeSet.of(ranges, true);
  },
});

export const costs = [markers, gutter({ class: "costs", markers: (view) => view.state.field(markers) })];
