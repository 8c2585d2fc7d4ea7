// What passes between the page, its workers and the engine. mod.rs, line.rs and python.rs have the other side.

interface Errands {
  widget: { details: { problem: string; input: string }; answer: Run };
  job: { details: Job; answer: null };
  change: { details: { work: string | null; changes: Change[] }; answer: string };
  overview: { details: { work: string | null }; answer: Overview };
  zip: { details: { work: string | null }; answer: number[] };
  load: { details: { file: number[] }; answer: Change[] };
}

type EngineMessage =
  | { kind: "errand"; content: undefined }
  | { kind: "answer"; content: unknown }
  | { kind: "refusal"; content: string }
  | { kind: "event"; content: JobEvent }
  | { kind: "compile"; content: Script }
  | { kind: "run"; content: ScriptTrial };

interface Script {
  name: string;
  source: string;
}

interface Allowance {
  seconds: number;
  mostWritten: number;
  mostMemory: number;
}

interface ScriptTrial extends Allowance {
  script: Script;
  input: string;
  inputFiles: string[];
}

type Channel = "output" | "errors" | "files";

type Ending = { exited: number } | "outOfTime" | "outOfMemory" | { flooded: Channel };

interface Ran {
  ending: Ending;
  seconds: number;
  output: string;
  errors: string;
  files: Record<string, string>;
}

/** A run that could be stopped only by ending its worker. */
interface Stuck {
  source: string;
  input: string;
  /** In a judge's seconds. */
  allowed: number;
}

/** A worker is sent its files once, and then any number of jobs. */
type Order = { parcels: Record<string, Blob> } | { job: Job; stuck: Stuck[] };

type Tidings =
  | { kind: "event"; event: JobEvent }
  | { kind: "running"; run: Stuck; seconds: number }
  | { kind: "ran" | "done" }
  | { kind: "broken"; reason: string };

/** The parts of Pyodide's Emscripten module that are used here. Its package declares few of them. */
interface Emscripten {
  HEAPU8: Uint8Array;
  memory: WebAssembly.Memory;
  FS: any;
  ExitStatus: new () => { status: number };
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _sbrk(increase: number): number;
  _PyRun_SimpleString(code: number): number;
}
