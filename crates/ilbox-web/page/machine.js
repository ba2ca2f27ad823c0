// The host's side of `src/edge.rs`. It needs no browser, so the build and the tests use it too.

const OUT_OF_MEMORY = "error: the playground has no more memory, so the program stops unfinished";

/** Unwinds an instance that cannot go on. */
class Exhausted extends Error {}

/**
 * Does one job on a new instance. The instance can reach nothing but the four functions below.
 * @param {WebAssembly.Module} module
 * @param {Job} job
 * @param {Source} source
 * @param {(output: Output) => void} onOutput
 * @returns {Promise<Ending>}
 */
export async function answer(module, job, source, onOutput) {
  const request = new TextEncoder().encode(JSON.stringify({ ...job, name: source.name }, wellFormed));
  const unread = [request, source.bytes];
  const decoder = new TextDecoder();
  /** @type {Ending | undefined} */
  let ending;
  /** @type {(start: number, length: number) => Uint8Array} */
  let view;
  const host = {
    /** @type {(start: number, length: number) => void} */
    receive: (start, length) => view(start, length).set(unread.shift() ?? []),
    /** @type {(start: number, length: number) => void} */
    reply: (start, length) => {
      /** @type {Reply} */
      const reply = JSON.parse(decoder.decode(view(start, length)));
      if (reply.kind === "output") onOutput(reply);
      else ending = reply;
    },
    now: () => performance.now(),
    out_of_memory: () => {
      throw new Exhausted();
    },
  };
  try {
    const { exports } = await WebAssembly.instantiate(module, { host });
    const memory = /** @type {WebAssembly.Memory} */ (exports["memory"]);
    view = (start, length) => new Uint8Array(memory.buffer, start, length);
    /** @type {Function} */ (exports["ilbox_answer"])(request.length, source.bytes.length);
  } catch (error) {
    const message = error instanceof Exhausted ? OUT_OF_MEMORY : `error: the browser stopped ilbox: ${error}`;
    // A panic has said more than its trap does.
    ending ??= { kind: "failed", message };
  }
  return ending ?? { kind: "failed", message: "error: ilbox gave no answer" };
}

/**
 * Rust's strings cannot hold half of a surrogate pair.
 * @param {string} _key
 * @param {unknown} value
 * @returns {unknown}
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? value.toWellFormed() : value;
}
