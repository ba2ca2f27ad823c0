// A program with its settings, and the form in which links and the browser's storage hold it.
// That form is a promise: `docs/playground.md` gives it, and every later playground must read each version.

const SCHEMA = 1;
export const MAX_PROGRAM_BYTES = 8 << 20;
/** Room for the largest program, even as base64. */
const MAX_RECORD_BYTES = 2 * MAX_PROGRAM_BYTES;
/** Firefox takes no longer address. */
const MAX_LINK_LENGTH = 1_000_000;
const MAX_NAME_LENGTH = 255;

/**
 * @typedef {object} Work
 * @property {string} name
 * @property {string | Uint8Array} program IL text, or an assembly.
 * @property {Settings} settings
 */

/** @type {Readonly<Settings>} */
export const DEFAULT_SETTINGS = {
  collector: "generational",
  gen0_size: "",
  heap_limit: "",
  entry: "",
  input: "",
  replay_from: "step",
  replay_at: "",
};

export const SETTING_NAMES = /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULT_SETTINGS));

/** Its message is for the user. */
export class Refusal extends Error {}

/**
 * @param {Work} work
 * @returns {Source}
 */
export function sourceOf({ name, program }) {
  return { name, bytes: typeof program === "string" ? new TextEncoder().encode(program) : program };
}

/**
 * @param {Work} work
 * @returns {string} JSON
 */
export function toRecord({ name, program, settings }) {
  const chosen = SETTING_NAMES.filter((key) => settings[key] !== DEFAULT_SETTINGS[key]);
  return JSON.stringify({
    schema: SCHEMA,
    name,
    ...(typeof program === "string" ? { text: program } : { assembly: toBase64(program) }),
    settings: Object.fromEntries(chosen.map((key) => [key, settings[key]])),
  });
}

/**
 * @param {string} json From anyone.
 * @returns {Work}
 */
export function fromRecord(json) {
  /** @type {Record<string, unknown>} */
  const { schema, name, text, assembly, settings: given } = Object(JSON.parse(json));
  requireKnown(schema);
  if (typeof name !== "string" || name.length > MAX_NAME_LENGTH) throw new TypeError("name");
  const settings = { ...DEFAULT_SETTINGS };
  for (const key of SETTING_NAMES) {
    /** @type {unknown} */
    const value = Object(given)[key] ?? settings[key];
    if (typeof value !== "string") throw new TypeError(key);
    settings[key] = value;
  }
  if (typeof text === "string") return { name, program: text, settings };
  if (typeof assembly === "string") return { name, program: fromBase64(assembly), settings };
  throw new TypeError("program");
}

/** @param {unknown} version */
function requireKnown(version) {
  if (typeof version === "number" && version > SCHEMA) {
    throw new Refusal(`A later playground made it, with version ${version}. This one reads up to ${SCHEMA}.`);
  }
  if (version !== SCHEMA) throw new TypeError("version");
}

/**
 * @param {Work} work
 * @returns {Promise<string>} The part of an address from its `#`, which a browser sends to no one.
 */
export async function toLink(work) {
  const record = new Blob([toRecord(work)]);
  const packed = await new Response(
    record.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const link = `#v${SCHEMA}=${toBase64(new Uint8Array(packed))}`;
  if (link.length > MAX_LINK_LENGTH || record.size > MAX_RECORD_BYTES) {
    throw new Refusal("The program is too long for a link. Send its file.");
  }
  return link;
}

/**
 * @param {string} link As {@link toLink} gives it.
 * @returns {Promise<Work>}
 */
export async function fromLink(link) {
  try {
    // A link that ends a sentence is often copied with the punctuation.
    const [, version, packed = ""] = /^#v(\d+)=([\w-]*)/.exec(decodeURIComponent(link)) ?? [];
    requireKnown(Number(version));
    const unpacked = new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("deflate"));
    return fromRecord(await textOf(unpacked));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("It is damaged, or was cut short.");
  }
}

/**
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} stream A short link can unpack to any size.
 * @returns {Promise<string>}
 */
async function textOf(stream) {
  const reader = stream.getReader();
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const parts = [];
  for (let size = 0; size <= MAX_RECORD_BYTES;) {
    const { value } = await reader.read();
    if (!value) return new Blob(parts).text();
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw new Refusal(`It holds more than the limit of ${MAX_RECORD_BYTES >> 20} MiB.`);
}

/**
 * @param {Uint8Array} bytes
 * @returns {string} In the alphabet for addresses, with no padding.
 */
function toBase64(bytes) {
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
function fromBase64(text) {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
}
