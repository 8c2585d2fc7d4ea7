// Runs the editor's jobs in workers, so that no program can hold up the page.
/* exported runInWorker */

const WORKER_PARCELS = [
  "engine.wasm",
  "runner.py",
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

/** How long past its time a run may go on, before it is taken to be stuck inside one of Python's own functions. */
const SECONDS_OF_GRACE = 2;

/** Python takes seconds to start, so a worker that has finished its job waits for the next. @type {Worker[]} */
const idleWorkers = [];

/**
 * @param {Job} job
 * @param {AbortSignal} signal
 * @param {(event: JobEvent) => void} tell
 */
async function runInWorker(job, signal, tell) {
  /** @type {Stuck[]} */
  const stuck = [];
  // A new worker begins the job again, and takes each of these runs to be out of time without trying it.
  while (!signal.aborted) {
    const run = await superviseJob(idleWorkers.pop() ?? (await newWorker(tell)), { job, stuck }, signal, tell);
    if (!run) return;
    stuck.push(run);
  }
}

/** @param {(event: JobEvent) => void} tell */
async function newWorker(tell) {
  /** @type {Record<string, Blob>} */
  const parcels = {};
  const load = async (/** @type {string} */ name) => {
    parcels[name] = await parcel(name);
    tell({ progress: { doing: "loading Python", share: Object.keys(parcels).length / (WORKER_PARCELS.length + 1) } });
  };
  const [script] = await Promise.all([parcel("worker.mjs"), ...WORKER_PARCELS.map(load)]);
  // On a page that was opened from a file, Chromium starts a module worker from no other kind of address.
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(await script.text())}`, { type: "module" });
  worker.postMessage({ parcels });
  return worker;
}

/**
 * Gives the run in which the worker got stuck, if it did.
 * @param {Worker} worker
 * @param {Order} order
 * @param {AbortSignal} signal
 * @param {(event: JobEvent) => void} tell
 * @returns {Promise<Stuck | null>}
 */
function superviseJob(worker, order, signal, tell) {
  /** @type {{ run: Stuck, seconds: number } | null} */
  let running = null;
  let [isIdle, watch] = [true, 0];
  /** @type {Promise<Stuck | null>} */
  const ended = new Promise((resolve, reject) => {
    if (signal.aborted) return resolve(null);
    signal.addEventListener("abort", () => resolve(null));
    // It counts its own ticks, since the clock goes on while a laptop sleeps.
    watch = setInterval(() => running && --running.seconds < -SECONDS_OF_GRACE && resolve(running.run), 1000);
    worker.onerror = () => reject(new Error("Python could not be started in this browser"));
    worker.onmessage = (/** @type {MessageEvent<Tidings>} */ { data }) => {
      running = data.kind === "running" ? data : null;
      isIdle = data.kind === "done";
      if (data.kind === "event") tell(data.event);
      if (data.kind === "broken") reject(new Error(data.reason));
      if (isIdle) resolve(null);
    };
    isIdle = false;
    worker.postMessage(order);
  });
  return ended.finally(() => {
    clearInterval(watch);
    if (isIdle) idleWorkers.push(worker);
    else worker.terminate();
  });
}
