// The fields that hold the settings. Each has the id of its setting.
import { DEFAULT_SETTINGS, SETTING_NAMES } from "./work.js";

/**
 * @param {keyof Settings} name
 * @returns {HTMLInputElement}
 */
function field(name) {
  return /** @type {HTMLInputElement} */ (byId(name));
}

/** @returns {Settings} */
export function chosenSettings() {
  const settings = { ...DEFAULT_SETTINGS };
  for (const name of SETTING_NAMES) settings[name] = field(name).value;
  return settings;
}

/**
 * @param {Settings} settings
 * @returns {(keyof Settings)[]} Those that have a value which no menu offers, and so stand at their default.
 */
export function showSettings(settings) {
  const unknown = SETTING_NAMES.filter((name) => {
    field(name).value = settings[name];
    return field(name) instanceof HTMLSelectElement && field(name).value !== settings[name];
  });
  for (const name of unknown) field(name).value = DEFAULT_SETTINGS[name];
  showWhatApplies();
  return unknown;
}

function showWhatApplies() {
  const { collector, entry, input } = chosenSettings();
  field("gen0_size").disabled = collector !== DEFAULT_SETTINGS.collector;
  const hidden = [entry, input].filter(Boolean).length;
  fill(byId("more-summary"), hidden > 0 ? `More (${hidden})` : "More");
}

/** @param {(name: keyof Settings) => void} onChange */
export function offerSettings(onChange) {
  fill(field("collector"), ...COLLECTORS.map((name) => new Option(name)));
  for (const name of SETTING_NAMES) {
    field(name).addEventListener("input", () => {
      showWhatApplies();
      onChange(name);
    });
  }
  const more = /** @type {HTMLDetailsElement} */ (byId("more"));
  more.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    more.open = false;
    byId("more-summary").focus();
  });
  for (const type of ["focusin", "pointerdown"]) {
    addEventListener(type, ({ target }) => (more.open &&= target instanceof Node && more.contains(target)));
  }
}

/**
 * @param {string} message In the command's words.
 * @returns {string | false} What stands for its flags here, if it names any.
 */
export function flagsExplained(message) {
  const controls = { "--heap-limit": "Heap", "--gen0-size": "Gen 0", "--entry": "under More" };
  const named = Object.entries(controls).filter(([flag]) => message.includes(flag));
  const words = named.map(([flag, control]) => `Here ${flag} is ${control}.`);
  if (message.includes("--dotnet")) words.push("Only the ilbox command has --dotnet.");
  return words.length > 0 && words.join(" ");
}
