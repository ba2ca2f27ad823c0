// The JSON that `mod.rs` and `replay.rs` put in the page. An `Index` is a row of one of `Recording`'s tables.

type Index = number;
/** `#1`, `#L1` or `#S1`. */
type Name = string;
/** 0 to 2 are the generations, or 0 is the flat space. 3 is the large-object heap and 4 is static data. */
type Space = number;
/** The bytes in each space but the last. */
type Sizes = [number, number, number, number];

interface Tally {
  objects: number;
  bytes: number;
}

interface Place {
  method: string;
  instruction: string;
  lineName: string | null;
  compiledFrom: string | null;
  listedAt: [listing: Index, line: number] | null;
}

interface Value {
  text: string;
  targets: Name[];
}

interface Variable {
  name: string;
  typeName: string;
  value: Value;
}

interface Frame {
  place: Index;
  isHidden: boolean;
  arguments: Index[];
  locals: Index[];
  stack: Index[];
  leftOut: { arguments: number; locals: number; stack: number };
}

interface Cell {
  offset: number;
  size: number;
  role: "runtime" | "data" | "padding" | "omitted";
  label: string;
  bytes: string | null;
  value: Value;
}

interface HeapObject {
  name: Name;
  kind: string;
  summary: string;
  size: number;
  space: Space;
  /** In a flat space. */
  offset?: number;
  fillsHole?: boolean;
  age: number;
  site: Index | null;
  cells: Index[];
  /** It is the cell of a `__block` variable. */
  isBlockVariable?: true;
  descriptor: { title: string; cells: Index[] } | null;
  links: [label: string, target: Name][];
}

interface Link {
  label: string;
  target: Name;
}

/** The last link of an object's path from a root. With only its name, it no longer has one. */
type KeeperChange = [name: Name, holder?: Name | null, label?: string, skipped?: number];

/** The last two are offsets in a flat space. */
type Fate = [name: Name, to: Space | null, hasMoved: boolean, from?: number, now?: number | null];

/** Of offsets. */
interface Stretch {
  start: number;
  end: number;
}

interface Clearing {
  /** All the objects lay in the first, and the survivors lie in the second. */
  before: Stretch;
  after: Stretch;
  holeBytes: number;
  linesKept: number;
  linesFreed: number;
  blocksKept: number;
  blocksFreed: number;
}

interface Collected {
  is: "collected";
  number: number;
  generation: number;
  reason: string;
  before: Sizes;
  after: Sizes;
  roots: Index;
  rootCount: number;
  /** With what it has put on the finalizer queue, of which `queued` names some. */
  rootsAfter: Index;
  queued: Name[];
  queuedCount: number;
  keepers: Index[];
  cardCount: number;
  cards: { space: Space; references: [holder: Name, link: Link][] }[];
  fates: Fate[];
  survivors: Tally;
  dead: Tally;
  /** These two come with a flat space. */
  moved?: Tally;
  clearing?: Clearing;
}

type Happening =
  | { is: "born"; object: Index }
  | { is: "moreBorn"; rest: Tally }
  | { is: "met"; object: Index }
  | { is: "forgotten"; name: Name }
  | { is: "changed"; object: Index; offsets: number[]; isCardMarked: boolean }
  | { is: "held"; variable: string; name: Name }
  | { is: "notCollected" }
  | { is: "kept"; keepers: Index[] }
  | ({ is: "output" } & Tail)
  | Collected;

interface Step {
  number: number;
  place: Index | null;
  events: Happening[];
  frames: Index[];
  depth: number;
  /** Whose frames they are, unless the main thread's. */
  thread?: string;
  roots: Index;
  rootCount: number;
  sizes: Sizes;
  allocated: number;
  /** With a flat space: how many have ended, and the offsets outside which no object lies. */
  collections?: number;
  extent?: Stretch;
}

interface Listing {
  title: string;
  isFile: boolean;
  lines: string[];
  allocations: Record<number, Tally>;
}

/** The one space of a collector without generations. */
interface Flat {
  collector: string;
  isCustom: boolean;
  size: number;
  /** The bytes of semispace's half, and of Immix's line and block. */
  half: number;
  line: number;
  block: number;
}

/** The end of some output, and the length of all of it. */
interface Tail {
  end: string;
  length: number;
}

interface Run {
  flat?: Flat;
  title: string;
  listings: Listing[];
  unlistedFiles: number;
  heaviest: { lines: [Place, Tally][]; otherLines: number; otherBytes: number };
  /** Before the replay, and in the whole run. */
  earlierOutput: Tail;
  output: Tail;
  reachesEnd: boolean;
  /** A sentence on the limit that cut the replay short. */
  earlyEnd: string | null;
  chart: { allocated: number; peak: Sizes; after: Sizes }[];
  objects: number;
  bytes: number;
  collections: number;
  failure: string | null;
  exitCode: number;
  maxLinks: number;
}

interface Recording {
  run: Run;
  places: Place[];
  cells: Cell[];
  objects: HeapObject[];
  variables: Variable[];
  frames: Frame[];
  roots: Link[][];
  keepers: KeeperChange[];
  steps: Step[];
}
