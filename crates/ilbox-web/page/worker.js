// Does one job, away from the page's thread.
import { answer } from "./machine.js";

/** @param {MessageEvent<{ module: WebAssembly.Module, job: Job, source: Source }>} message */
self.onmessage = async ({ data }) => {
  postMessage(await answer(data.module, data.job, data.source, (output) => postMessage(output)));
};
