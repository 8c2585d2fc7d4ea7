// What the Rust code sends and takes; src/engine/editor/ has the other side. A language is known by its extension.

/** Whoever does the work: the server, or the browser itself. Each function fails with a message for the reader. */
interface Host {
  runWidget(problem: string, input: string): Promise<Run>;
  ask<Route extends keyof Replies>(route: Route, request?: unknown): Promise<Replies[Route]>;
  zip(): Promise<Blob>;
  /** The job stops once `signal` is aborted, or the page closes. */
  runJob(job: Job, signal: AbortSignal, tell: (event: JobEvent) => void): Promise<void>;
  /** Where programs run, for under the editor. */
  note: string;
  whyNoProof?: string;
  /** For a host that keeps the work in no file of its own. */
  drawWorkFile?(locker: Locker, onLoad?: () => void): HTMLElement;
}

interface Replies {
  setup: Setup;
  work: PupilsWork;
  change: PupilsWork;
  overview: Overview;
}

interface Setup {
  languages: { extension: string; name: string; isInstalled: boolean }[];
  tasks: Record<string, { sample: string; starters: Record<string, string> }>;
}

interface PupilsWork {
  language: string | null;
  tasks: Record<string, { score: number | null; language: string | null; drafts: Record<string, Draft> } | undefined>;
}

interface Draft {
  text: string;
  others: string[];
}

interface DraftChange {
  kind: "draft";
  task: string;
  language: string;
  base: string;
  text: string;
  keep: string[];
  forget: string[];
}

type Change = DraftChange | { kind: "score"; task: string; score: number };

interface Overview {
  standings: Record<string, { isSolved: boolean; words: string } | undefined>;
  next: string | null;
}

interface Job {
  task: string;
  language: string;
  source: string;
  action: "run" | "step" | "check" | "prove";
  input: string;
}

/** It has just one of these. */
interface JobEvent {
  progress?: { doing: string; share: number | null };
  found?: Exhibit;
  outcome?: Outcome;
  walk?: Walk;
  curve?: Curve;
  proof?: Proof;
  error?: string;
}

interface Outcome {
  verdict: "passed" | "wrong-answer" | "runtime-error" | "too-slow" | "output-limit" | "compile-error";
  score: number | null;
  scoreInWords: string | null;
  mistake: { name: string } | null;
  sentences: string[];
  exhibits: Exhibit[];
  counterexample: string | null;
  line: number | null;
  offersProof: boolean;
}

interface Proof {
  ending: "proved" | "not-shown-linear" | "wrong" | "not-proved" | "outside-the-subset";
  headline: string;
  paragraphs: string[];
  line: number | null;
  loops: { line: number; heading: string; points: string[]; legend: string | null }[];
  refusals: { line: number; reason: string }[];
  counterexample: { input: string; canBeStepped: boolean } | null;
}

interface Exhibit {
  label: string;
  lines: string[];
  pointer: [number, string] | null;
}

interface Walk {
  steps: Step[];
  isCutShort: boolean;
  output: string[];
  expected: string[];
  difference: number | null;
  faultStep: number | null;
  faultRow: number | null;
  headings: string[];
  rows: string[][];
}

interface Step {
  line: number | null;
  function: string | null;
  returned: string | null;
  variables: [string, string][];
  items: number;
  row: number | null;
}

interface Curve {
  points: [number, number][];
  measured: number;
}

declare const ace: typeof import("ace-builds");
