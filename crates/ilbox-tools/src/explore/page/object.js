// The selected object: its bytes and fields, where it came from, and what keeps it alive.

/** The middle of a longer path is left out. */
const MAX_PATH_LINKS = 6;

/**
 * @param {Recording} recording
 * @param {Scene} scene
 */
function showObject(recording, scene) {
  const object = scene.selected;
  if (!object) {
    fill(byId("object-title"), "Object");
    fill(
      byId("object"),
      element("p", "hint", "An object's bytes appear here when it is allocated or selected."),
    );
    return;
  }
  const where = `${counted(object.size, "byte")} ${scene.telling.place(object)}`;
  fill(
    byId("object-title"),
    element("span", "", `${object.name} ${object.kind}`),
    element("small", "", where),
  );

  const changed = scene.moment.events.flatMap((event) =>
    event.is === "changed" && row(recording.objects, event.object).name === object.name ? event.offsets : [],
  );
  const rows = object.cells.map((index) => cellRow(row(recording.cells, index), changed));
  if (object.descriptor) {
    const title = element("td", "hint", object.descriptor.title);
    title.setAttribute("colspan", "3");
    const words = object.descriptor.cells.map((index) => cellRow(row(recording.cells, index), []));
    rows.push(element("tr", "", title), ...words);
  }
  const bytes =
    rows.length > 0
      ? element("table", "cells", element("tbody", "", ...rows))
      : element("p", "hint", "It was made and dropped within one step, so its bytes were never seen.");

  const site = object.site === null ? null : row(recording.places, object.site);
  const age = `survived ${counted(object.age, "collection")}`;
  const facts = element(
    "dl",
    "",
    element("dt", "", "Kept alive by"),
    element("dd", "path", ...keptAliveBy(scene, object)),
    ...(site ? [element("dt", "", "Allocated at"), element("dd", "site", placeInWords(site))] : []),
    ...(site ? [element("dt", "", "Age"), element("dd", "age", age)] : []),
  );
  const panel = fill(byId("object"), bytes, facts);
  const firstChange = panel.querySelector(".changed");
  if (firstChange) reveal(panel, firstChange);
}

/**
 * @param {Cell} cell
 * @param {number[]} changed The offsets that have just changed.
 * @returns {HTMLElement}
 */
function cellRow({ offset, role, label, bytes, value }, changed) {
  const [target] = value.targets;
  const named = target ? objectButton(target, "value", value.text) : value.text;
  const contents = bytes !== null ? [bytes] : role === "omitted" ? ["…"] : ["→ ", named];
  const meaning = bytes !== null &&
    value.text !== "" && [role === "data" ? " = " : ": ", element("b", "", value.text)];
  const isChanged = changed.includes(offset);
  return element(
    "tr",
    `${role}${isChanged ? " changed" : ""}`,
    element("th", "", offset < 0 ? `−${-offset}` : offset > 0 ? `+${offset}` : "0"),
    element("td", "bytes", ...contents),
    element("td", "", label, ...(meaning || []), isChanged && element("span", "badge fresh", "changed")),
  );
}

/**
 * @param {Scene} scene
 * @param {HeapObject} object
 * @returns {Child[]}
 */
function keptAliveBy(scene, object) {
  if (object.space === STATIC_SPACE) return ["the runtime: static data is never collected"];
  const path = pathTo(scene, object.name);
  if (path.length === 0) {
    return [
      scene.isComplete
        ? "nothing: no root reaches it, so it is garbage"
        : "no path through the objects that are drawn",
    ];
  }
  const links = path.map(({ label, to }) => [label, " → ", objectButton(to, "value", to)]);
  if (links.length > MAX_PATH_LINKS) {
    const skipped = links.length - MAX_PATH_LINKS + 1;
    const { to } = row(path, 1 + skipped);
    links.splice(2, skipped, [` → ${counted(skipped - 1, "more object")} → `, objectButton(to, "value", to)]);
  }
  return links.flat();
}
