// What the page reads of the document that `study/json.rs` writes.

type Point = [x: number, y: number];

type Stretch = [
  allocatedBytes: number,
  collections: number,
  mostBytes: number,
  leastBytes: number,
  longestPauseNs: number,
];

interface Run {
  collector: string;
  heap_limit: number;
  heap_multiple: number;
  gen0_size: number | null;
  failure: string | null;
  collections: number;
  total_bytes: number;
  bytes_marked: number;
  bytes_copied: number;
  total_ns: number;
  pause_ns: number;
  max_pause_ns: number;
  final_bytes: number;
  stretches: Stretch[];
  utilisation: Point[];
}

interface Survivors {
  age: number;
  count: number;
  bytes: number;
}

interface Site {
  type: string;
  method: string;
  library_method: string | null;
  file: string | null;
  line: number | null;
  bytes: number;
  survival?: Survivors[];
}

interface Study {
  program: string;
  total_bytes: number;
  total_objects: number;
  peak_alive_bytes: number;
  smallest_heap: number;
  notes: string[];
  runs: Run[];
  alive: Point[];
  survival?: Survivors[];
  sites: Site[];
  sites_omitted: number;
}
