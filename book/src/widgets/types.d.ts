// What the Rust code sends; src/engine/widgets/ writes it. Numbers from an input are strings, as they may pass 2⁵³.

/** Everything that the widgets know about one problem without a server. */
interface Recording {
  problem: string;
  leastN: number;
  /** What an input consists of, as in "n / a₁ … aₙ". */
  outline: string;
  /** The limits on what a reader types. */
  limits: string[];
  mistakes: Mistake[];
  examples: Run[];
  /** Inputs for Break it where none can be typed. Each mistake fails on at least one. */
  trials: Trial[];
}

interface Mistake {
  name: string;
  explanation: string;
  listings: { language: string; code: string }[];
  /** Its smallest counterexample. */
  smallest: Trial;
}

/** An input, with what the right solution and each wrong one print for it. */
interface Trial {
  input: string;
  /** How a typed text was understood, if it left a doubt, and what to type for its other meaning. */
  reading?: { note: string; other?: string };
  /** They are empty if the input says only how many there are. */
  elements: string[];
  queries?: string[];
  output: string;
  mistakes: Record<string, { output: string; broken: boolean }>;
}

/** Everything that the widgets know about one input. */
interface Run extends Trial {
  picture: "bars" | "letters" | "table" | "positions";
  headings?: string[];
  parameters: Field[];
  windowName: string;
  frames: Frame[];
  games?: Game[];
}

interface Frame {
  move: "start" | "survey" | "adjust" | "step";
  k: number;
  /** What k counts, if not the elements. */
  about?: "query" | "turn";
  state: Field[];
  /** The positions in the window, for a solution that has one. */
  window?: number[];
  invariant: string;
  /** What a pupil must predict before seeing this frame. */
  question?: Question;
  /** The answer for the elements so far. */
  answer: string | null;
  /** Whether that answer is part of the output. */
  printed: boolean;
  naive: Work;
  fast: Work;
  /** The list that the naive solution fills in place, if it has one. */
  naiveRow?: Field;
}

interface Question {
  wording: string;
  /** Each is a variable, or with no name the output. */
  blanks: { name: string | null; answer: string }[];
}

interface Field {
  name: string;
  meaning: "amount" | "position" | "row" | "dictionary";
  value: string | string[] | null;
  /** For a row or a dictionary: the position or key of each value, and those that the move used. */
  keys?: string[];
  used?: string[];
}

interface Work {
  /** Since the start. */
  operations: number;
  /** In this move. */
  touched: number[];
}

/** Perfect play with k points. Positions count from 1. */
interface Game {
  k: number;
  bestRemoval: number;
  /** The reply to each removal. */
  bestPicks: number[];
  sure: string;
  /** Whether the player wins the same after every removal. */
  anyRemovalWillDo: boolean;
}

/** mdBook's copy of highlight.js. */
declare const hljs: {
  highlightBlock(code: HTMLElement): void;
  registerLanguage(name: string, grammar: () => object): void;
};
