// One Python for many runs. Before each, all of its memory is put back as it was, so a run can be cut off anywhere.
/* exported startPython */

const SETTING_UP = { seconds: Infinity, mostWritten: 1 << 20, mostMemory: 1 << 29 };

/** To read the clock at every look would nearly double the time of some programs. */
const LOOKS_A_READING = 8;

/** @param {Record<string, Blob>} parcels */
async function startPyodide(parcels) {
  const typed = (/** @type {string} */ name, type = "application/wasm") => new Blob([parcels[name]], { type });
  const load = (/** @type {string} */ name) => import(URL.createObjectURL(typed(name, "text/javascript")));
  // Pyodide would wait for ever.
  const isUnderstood = WebAssembly.validate(await parcels["pyodide.asm.wasm"].arrayBuffer());
  if (!isUnderstood) throw new Error("this browser is too old");
  globalThis.fetch = async (address) => new Response(typed(`${address}`.split("/").pop() ?? ""));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(load),
  );
  // With a fixed hash seed, a set of words has the same order as under `check`: the same on every run.
  const pyodide = await loadPyodide({ indexURL: "parcels:/", createPyodideModule, env: { PYTHONHASHSEED: "0" } });
  pyodide.setInterruptBuffer(new Uint8Array(1));
  return /** @type {Emscripten} */ (pyodide._module);
}

/** @param {Record<string, Blob>} parcels */
async function startPython(parcels) {
  const module = await startPyodide(parcels);
  const [files, stack] = [openFiles(module), module.stackSave()];
  let [looks, deadline, mostMemory, wasRefusedMemory] = [0, Infinity, Infinity, false];

  // Python looks here for Ctrl-C every few dozen steps. A plain web host lets a page share no memory with its worker.
  Object.defineProperty(module, "Py_EmscriptenSignalBuffer", {
    get() {
      if (++looks % LOOKS_A_READING === 0 && performance.now() > deadline) throw new Stop("outOfTime");
      return null;
    },
  });
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    wasRefusedMemory = this.buffer.byteLength + pages * 65536 > mostMemory;
    if (wasRefusedMemory) throw new RangeError("no more memory");
    return grow.call(this, pages);
  };

  const remember = () => module.HEAPU8.slice(0, module._sbrk(0));

  /**
   * @param {Uint8Array} memory
   * @param {string} statement
   * @param {Allowance & Partial<ScriptTrial>} trial Its seconds are real ones.
   * @returns {Ran}
   */
  function execute(memory, statement, { script, input = "", inputFiles = [], ...allowance }) {
    module.HEAPU8.set(memory);
    module.stackRestore(stack);
    files.renew(script ? { [script.name]: script.source } : {}, input, inputFiles, allowance.mostWritten);
    const started = performance.now();
    [deadline, mostMemory, wasRefusedMemory] = [started + 1000 * allowance.seconds, allowance.mostMemory, false];
    const { ending, lastWords } = endingOf(() => module._PyRun_SimpleString(module.stringToNewUTF8(statement)));
    const [seconds, written] = [(performance.now() - started) / 1000, files.written()];
    const ran = { ...written, errors: written.errors + lastWords, ending, seconds };
    if (wasRefusedMemory && !isSuccess(ending)) return { ...ran, ending: "outOfMemory" };
    // One long step may have taken it to its end without a look at the clock.
    return seconds > allowance.seconds ? { ...ran, ending: "outOfTime" } : ran;
  }

  /**
   * @param {() => number} call
   * @returns {{ ending: Ending, lastWords: string }}
   */
  function endingOf(call) {
    try {
      return { ending: { exited: -call() }, lastWords: "" };
    } catch (thrown) {
      if (thrown instanceof Stop) return { ending: thrown.ending, lastWords: "" };
      if (thrown instanceof module.ExitStatus) return { ending: { exited: thrown.status & 255 }, lastWords: "" };
      // The browser's own stack is full, or the program has brought Python down.
      const isDeep = /call stack|recursion/i.test(`${thrown}`);
      return {
        ending: { exited: 1 },
        lastWords: isDeep ? "RecursionError: the browser's stack is full\n" : `${thrown}\n`,
      };
    }
  }

  const settled = execute(remember(), `${await parcels["runner.py"].text()}\nsettle()`, SETTING_UP);
  if (!isSuccess(settled.ending)) throw new Error(settled.errors);
  const clean = remember();
  let prepared = { key: "", memory: clean };

  /** Gives Python's message if it refuses the script. @param {Script} script */
  function compile(script) {
    const key = JSON.stringify(script);
    if (prepared.key === key) return null;
    const { ending, errors } = execute(clean, `prepare(${JSON.stringify(script.name)})`, { ...SETTING_UP, script });
    if (!isSuccess(ending)) return errors;
    prepared = { key, memory: remember() };
    return null;
  }

  return {
    compile,
    /** @param {ScriptTrial} trial */
    run: (trial) => (compile(trial.script), execute(prepared.memory, "run()", trial)),
    timeYardstick: () => execute(clean, "yardstick()", SETTING_UP).seconds,
  };
}

/** @param {Ending} ending */
function isSuccess(ending) {
  return typeof ending === "object" && "exited" in ending && ending.exited === 0;
}
