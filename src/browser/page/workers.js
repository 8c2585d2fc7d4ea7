// Python takes seconds to start, so a worker that no job is using waits for the next, even while it is still starting.
/* exported takeWorker, returnWorker */

const WORKER_PARCELS = [
  "worker.mjs",
  "engine.wasm",
  "runner.py",
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

const STARTING = { progress: { doing: "starting Python", share: null } };

/** @type {Promise<Worker> | null} */
let spareWorker = null;

/**
 * Gives none if the job is stopped first.
 * @param {AbortSignal} signal
 * @param {(event: JobEvent) => void} tell
 */
async function takeWorker(signal, tell) {
  const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
  tell(STARTING);
  while (!signal.aborted) {
    const awaited = (spareWorker ??= startWorker(tell));
    awaited.catch(() => spareWorker === awaited && (spareWorker = null));
    await Promise.race([awaited, stopped]);
    // Another editor on the page may have been waiting for it too.
    if (signal.aborted || spareWorker !== awaited) continue;
    spareWorker = null;
    return awaited;
  }
  return null;
}

/** @param {Worker} worker */
function returnWorker(worker) {
  if (spareWorker) worker.terminate();
  else spareWorker = Promise.resolve(worker);
}

/**
 * @param {(event: JobEvent) => void} tell
 * @returns {Promise<Worker>}
 */
async function startWorker(tell) {
  /** @type {Record<string, Blob>} */
  const parcels = {};
  const showShare = () =>
    tell({ progress: { doing: "loading Python", share: Object.keys(parcels).length / WORKER_PARCELS.length } });
  showShare();
  const load = async (/** @type {string} */ name) => {
    parcels[name] = await parcel(name);
    showShare();
  };
  await Promise.all(WORKER_PARCELS.map(load));
  tell(STARTING);
  // On a page that was opened from a file, Chromium starts a module worker from no other kind of address.
  const address = `data:text/javascript,${encodeURIComponent(await parcels["worker.mjs"].text())}`;
  const worker = new Worker(address, { type: "module" });
  worker.postMessage({ parcels });
  return new Promise((resolve, reject) => {
    const fail = (/** @type {string} */ reason) => {
      worker.terminate();
      reject(new Error(`Python could not be started: ${reason}`));
    };
    worker.onerror = ({ message }) => fail(message ?? "this browser would not start a worker");
    worker.onmessage = ({ data }) => (data.kind === "broken" ? fail(data.reason) : resolve(worker));
  });
}
