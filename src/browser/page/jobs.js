// Runs the editor's jobs in workers, so that no program can hold up the page.
/* exported runInWorker */

/** How long past its time a run may go on, before it is taken to be stuck inside one of Python's own functions. */
const SECONDS_OF_GRACE = 2;

/**
 * @param {Job} job
 * @param {AbortSignal} signal
 * @param {(event: JobEvent) => void} tell
 */
async function runInWorker(job, signal, tell) {
  /** @type {Stuck[]} */
  const stuck = [];
  // A new worker begins the job again, and takes each of these runs to be out of time without trying it.
  for (;;) {
    const worker = await takeWorker(signal, tell);
    const run = worker && (await superviseJob(worker, { job, stuck }, signal, tell));
    if (!run) return;
    stuck.push(run);
  }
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
  let [isIdle, watch] = [false, 0];
  /** @type {Promise<Stuck | null>} */
  const ended = new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => resolve(null));
    // It counts its own ticks, since the clock goes on while a laptop sleeps.
    watch = setInterval(() => running && --running.seconds < -SECONDS_OF_GRACE && resolve(running.run), 1000);
    worker.onmessage = (/** @type {MessageEvent<Tidings>} */ { data }) => {
      running = data.kind === "running" ? data : null;
      isIdle = data.kind === "done";
      if (data.kind === "event") tell(data.event);
      if (data.kind === "broken") reject(new Error(data.reason));
      if (isIdle) resolve(null);
    };
    worker.postMessage(order);
  });
  return ended.finally(() => {
    clearInterval(watch);
    if (isIdle) returnWorker(worker);
    else worker.terminate();
  });
}
