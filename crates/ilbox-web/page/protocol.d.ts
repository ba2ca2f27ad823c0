// What the page asks of the module, and what it is told. `src/protocol.rs` declares the same.

/** Each is as it was typed. One that is empty means the command's default. */
interface Settings {
  collector: string;
  gen0_size: string;
  heap_limit: string;
  entry: string;
  /** What `Console.ReadLine` reads. */
  input: string;
  /** What `replay_at` names: a `step`, a `collection` or a `method`. */
  replay_from: string;
  replay_at: string;
}

type Job =
  | { job: "describe" | "open" | "check" }
  | { job: "run" | "explore"; settings: Partial<Settings> }
  | { job: "layout"; type_name: string };

/** A program's file, which holds IL text or an assembly. */
interface Source {
  name: string;
  bytes: Uint8Array;
}

/** The reply that ends each job, unless it fails. */
interface Results {
  describe: { kind: "described"; opcodes: string[]; collectors: string[] };
  open: { kind: "opened"; text: string; is_assembly: boolean };
  check: { kind: "checked"; problems: Problem[] };
  run: Ran;
  layout: { kind: "drawn"; layout: string };
  explore: { kind: "explored"; html: string };
}

type Ending = Results[keyof Results] | Failed;

type Reply = Output | Ending;

interface Failed {
  kind: "failed";
  message: string;
}

interface Output {
  kind: "output";
  text: string;
  /** A gap is not the program's. It says what is left out, and takes the place of any earlier gap. */
  stream: "out" | "error" | "gap";
}

interface Problem {
  message: string;
  is_warning: boolean;
  /** Both count from 1, and are 0 where they are not known. */
  line: number;
  column: number;
  /** Like the column, it counts code points. */
  length: number;
}

interface Cost {
  objects: number;
  bytes: number;
}

interface Ran {
  kind: "ran";
  exit_code: number;
  /** The report of an unhandled exception, or of a limit. */
  failure: string | null;
  notes: string[];
  all: Cost;
  boxes: Cost;
  collections: number;
  /** These are what `--stats` and `--gc-log` print. */
  statistics: string;
  gc_log: string;
  /** What `profile --by` prints. */
  profile: Record<"line" | "method" | "type" | "site", string>;
  lines: [file: string, line: number, cost: Cost][];
  /** What `layout` prints. */
  own_layouts: string;
  /** The same for the heaviest of the other types that the run made. */
  library_layouts: string;
}
