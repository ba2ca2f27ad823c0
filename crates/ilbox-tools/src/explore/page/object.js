// The selected object: its bytes and fields, where it came from, and what keeps it alive.

/**
 * @param {Timeline} timeline
 * @param {Scene} scene
 */
function showObject(timeline, scene) {
  const { recording } = timeline;
  const object = scene.selected;
  if (!object) {
    showAbsence(timeline, scene);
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
  const bytes = element("table", "cells", element("tbody", "", ...rows));
  const facts = element(
    "dl",
    "",
    ...fact("Kept alive by", "path", ...keptAliveBy(scene, object)),
    ...provenance(recording, object),
  );
  const panel = fill(byId("object"), bytes, facts);
  const firstChange = panel.querySelector(".changed");
  if (firstChange) reveal(panel, firstChange);
}

/**
 * Says why there is nothing to show.
 * @param {Timeline} timeline
 * @param {Scene} scene
 */
function showAbsence(timeline, scene) {
  const name = scene.chosen;
  if (name === null) {
    fill(byId("object-title"), "Object");
    fill(
      byId("object"),
      element("p", "hint", "An object's bytes appear here when it is allocated or selected."),
    );
    return;
  }
  const versions = timeline.objects.of(name);
  const past = versions.filter(({ since }) => since <= scene.index);
  const known = past.findLast(({ value }) => value)?.value ?? versions[0]?.value;
  const [left, coming] = [past.at(-1), versions[0]].map((it) => it && row(timeline.moments, it.since));
  const death = left?.gc?.collection.fates.some((fate) => fate[0] === name && fate[1] === null) && left.gc;
  const birth =
    !left &&
    coming?.events.some(
      (it) => it.is === "born" && row(timeline.recording.objects, it.object).name === name,
    ) &&
    coming.step;
  const [state, why] = death
    ? ["dead", `${name} died in collection ${grouped(death.collection.number)}, and its bytes were freed.`]
    : birth
      ? ["not yet allocated", `${name} is allocated at step ${grouped(birth.number)}.`]
      : ["not drawn", `${name} is not among the objects that are drawn at this step.`];
  fill(
    byId("object-title"),
    element("span", "", known ? `${name} ${known.kind}` : name),
    element("small", "", state),
  );
  const facts = element(
    "dl",
    "",
    ...(scene.keepers.has(name) ? fact("Kept alive by", "path", ...pathInWords(scene, name)) : []),
    ...(known && death ? provenance(timeline.recording, known) : []),
  );
  fill(byId("object"), element("p", "absence", why), facts);
}

/**
 * @param {Recording} recording
 * @param {HeapObject} object
 * @returns {HTMLElement[]}
 */
function provenance({ places }, { site, age }) {
  if (site === null) return [];
  const place = row(places, site);
  return [
    ...fact("Allocated at", "site", placeButton(place, placeInWords(place))),
    ...fact("Age", "age", `survived ${counted(age, "collection")}`),
  ];
}

/**
 * @param {string} term
 * @param {string} classes
 * @param {Child[]} children
 * @returns {HTMLElement[]}
 */
function fact(term, classes, ...children) {
  return [element("dt", "", term), element("dd", classes, ...children)];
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
