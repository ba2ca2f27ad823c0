// Each job has a worker of its own. Ending the worker stops any program, and gives all its memory back.

const workerAddress = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/**
 * The file is compressed beforehand, so that it is small whatever the host does or calls it.
 * @returns {Promise<WebAssembly.Module>}
 */
async function download() {
  const { ok, status, body } = await fetch(MODULE_FILE);
  if (!ok || !body) throw new Error(`the host answered ${status}`);
  const bytes = body.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(bytes, { headers }));
}

/**
 * @param {unknown} error
 * @returns {Failed}
 */
function cannotStart(error) {
  const why = location.protocol === "file:" ? "the playground must come from a web server" : error;
  return { kind: "failed", message: `error: cannot start the VM: ${why}` };
}

/** A place for one job at a time. Asking for another stops the one before. */
export class Lane {
  /** @type {(() => void) | undefined} */
  #stop;

  /** @returns {boolean} */
  get isBusy() {
    return this.#stop !== undefined;
  }

  stop() {
    this.#stop?.();
  }

  /**
   * @template {Job["job"]} Name
   * @param {Job & { job: Name }} job
   * @param {Source} source
   * @param {(output: Output) => void} [onOutput]
   * @returns {Promise<Results[Name] | Failed | undefined>} Nothing, if it was stopped.
   */
  ask(job, source, onOutput) {
    this.stop();
    const worker = new Worker(workerAddress);
    return new Promise((resolve) => {
      /** @param {Ending} [ending] */
      const end = (ending) => {
        if (this.#stop !== end) return;
        this.#stop = undefined;
        worker.onmessage = null;
        worker.terminate();
        resolve(/** @type {Results[Name] | Failed | undefined} */ (ending));
      };
      this.#stop = end;
      /** @param {MessageEvent<Reply>} message */
      worker.onmessage = ({ data }) => (data.kind === "output" ? onOutput?.(data) : end(data));
      worker.onerror = (error) => end(cannotStart(error.message));
      (compiled ??= download())
        .then((module) => worker.postMessage({ module, job, source }))
        .catch((error) => {
          // The next job tries again.
          compiled = undefined;
          end(cannotStart(error));
        });
    });
  }
}
