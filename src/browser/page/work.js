// The pupil's drafts and scores, kept by the browser as the text of a `drafts.json`. Only the engine changes that text.
/* exported NOT_KEPT, storedWork, isWorkKept, changeWork */

const NOT_KEPT = "this browser will not keep your work";
const MILLISECONDS_FOR_THE_SHELF = 10_000;

/** @type {() => Promise<Window | null>} */
const shelf = once(async () => {
  const frame = make("iframe", { src: new URL("../site/shelf.html", WIDGETS_FOLDER).href, hidden: true });
  await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  return frame.contentWindow;
});

/**
 * @param {Swap | null} swap
 * @returns {Promise<string | null>}
 */
async function swapOnShelf(swap) {
  const [frame, { port1, port2 }] = [await shelf(), new MessageChannel()];
  frame?.postMessage(swap, "*", [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (data.refusal ? reject(new DOMException("", data.refusal)) : resolve(data.text));
    setTimeout(reject, MILLISECONDS_FOR_THE_SHELF, new DOMException("", "TimeoutError"));
  });
}

/** @param {Swap | null} swap */
async function swapWork(swap) {
  try {
    return location.protocol === "file:" ? await swapOnShelf(swap) : swapHere(swap);
  } catch (error) {
    const isFull = /** @type {Error} */ (error).name === "QuotaExceededError";
    throw new Error(isFull ? "this browser has no room left for your work" : NOT_KEPT);
  }
}

const storedWork = () => swapWork(null).catch(() => null);

const isWorkKept = () =>
  swapWork(null).then(
    () => true,
    () => false,
  );

/**
 * @param {Change} change
 * @returns {Promise<PupilsWork>}
 */
async function changeWork(change) {
  const doErrand = await engine();
  // Another tab may get in between the reading and the writing.
  for (let from = await swapWork(null); ;) {
    const to = doErrand("change", { work: from, changes: [change] });
    from = await swapWork({ from, to });
    if (from === to) return JSON.parse(to);
  }
}
