// A worker holds an engine and a Python, so that the search can call its program as it would any function.

/** @type {(tidings: Tidings) => void} */
const report = (tidings) => postMessage(tidings);

/** @type {(job: Job, stuck: Stuck[]) => void} */
let doJob;

/** @param {Record<string, Blob>} parcels */
async function startBoth(parcels) {
  const doErrand = await openEngine(await parcels["engine.wasm"].arrayBuffer());
  const python = await startPython(parcels);
  doJob = (job, stuck) => doErrand("job", job, judgeFor(python, stuck, report));
}

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data: order }) => {
  try {
    if ("parcels" in order) await startBoth(order.parcels);
    else doJob(order.job, order.stuck);
    report({ kind: "done" });
  } catch (error) {
    report({ kind: "broken", reason: /** @type {Error} */ (error).message });
  }
});
