// What `bundle.js` writes into the page's script.

declare const OPCODES: string[];
/** The first is the default. */
declare const COLLECTORS: string[];
/** In the order in which they are taught. */
declare const LESSONS: { chapter: string; path: string; text: string }[];
/** All of the worker's script, so that starting one asks the host for nothing. */
declare const WORKER_SCRIPT: string;
declare const MODULE_FILE: string;
