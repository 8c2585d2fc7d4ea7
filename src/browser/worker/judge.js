// Gives the engine a judge's clock, however slow this browser is. The engine then tells slow from fast by growth.
/* exported judgeFor */

/** What `yardstick` in runner.py takes in an installed Python, on the computer of the book's measured figures. */
const JUDGE_SECONDS = 0.04;

/**
 * @param {Awaited<ReturnType<typeof startPython>>} python
 * @param {Stuck[]} stuck
 * @param {(tidings: Tidings) => void} report
 * @returns {(message: EngineMessage) => unknown}
 */
function judgeFor(python, stuck, report) {
  // One hiccup must not stretch every limit.
  const measure = () => Math.max(1, Math.min(python.timeYardstick(), python.timeYardstick()) / JUDGE_SECONDS);
  let slowdown = measure();

  /**
   * @param {ScriptTrial} trial
   * @returns {Ran}
   */
  function run(trial) {
    const now = { source: trial.script.source, input: trial.input, allowed: trial.seconds };
    if (stuck.some((earlier) => isNoBetter(now, earlier))) {
      return { ending: "outOfTime", seconds: trial.seconds, output: "", errors: "", files: {} };
    }
    const seconds = trial.seconds * slowdown;
    report({ kind: "running", run: now, seconds });
    const ran = python.run({ ...trial, seconds });
    report({ kind: "ran" });
    ran.seconds /= slowdown;
    // A phone slows down as it gets warm. The engine will look at this input again.
    if (ran.ending === "outOfTime") slowdown = measure();
    return ran;
  }

  return ({ kind, content }) => {
    if (kind === "compile") return python.compile(content);
    if (kind === "run") return run(content);
    if (kind === "event") report({ kind: "event", event: content });
  };
}

/** The same limit comes with slightly different times to start. @type {(now: Stuck, earlier: Stuck) => boolean} */
const isNoBetter = (now, earlier) =>
  now.source === earlier.source && now.input === earlier.input && now.allowed < 1.1 * earlier.allowed;
