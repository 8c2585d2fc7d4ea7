// A worker holds an engine and a Python, so that the search can call its program as it would any function.

/** @type {(tidings: Tidings) => void} */
const report = (tidings) => postMessage(tidings);

/** @param {Record<string, Blob>} parcels */
async function startBoth(parcels) {
  report({ kind: "event", event: { progress: { doing: "starting Python", share: null } } });
  return Promise.all([openEngine(await parcels["engine.wasm"].arrayBuffer()), startPython(parcels)]);
}

/** @type {ReturnType<typeof startBoth>} */
let started;

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data: order }) => {
  if ("parcels" in order) return void (started = startBoth(order.parcels));
  try {
    const [doErrand, python] = await started;
    doErrand("job", order.job, judgeFor(python, order.stuck, report));
    report({ kind: "done" });
  } catch (error) {
    report({ kind: "broken", reason: /** @type {Error} */ (error).message });
  }
});
