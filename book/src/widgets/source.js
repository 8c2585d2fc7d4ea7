// Where the widgets get their facts. All of them are worked out in Rust, now by the host or earlier for a recording.
/* exported host, record, loadScript, loadRecording */

/** ../host.js sets it, unless this is a plain copy of the book. @type {Host | null} */
let host = null;

const WIDGETS_FOLDER = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @type {Map<string, Recording>} */
const recordings = new Map();

/**
 * Each file in recorded/ is one call to this function.
 * @param {Recording} recording
 */
function record(recording) {
  recordings.set(recording.problem, recording);
}

/**
 * Says whether it was loaded.
 * @param {string} path From this folder.
 * @returns {Promise<boolean>}
 */
function loadScript(path) {
  const src = new URL(path, WIDGETS_FOLDER).href;
  return new Promise((settle) => {
    document.head.append(make("script", { src, onload: () => settle(true), onerror: () => settle(false) }));
  });
}

/**
 * A recording is a script, because a page that was opened from a file may not fetch anything else.
 * @param {string} problem
 * @returns {Promise<Recording>}
 */
async function loadRecording(problem) {
  await loadScript(`recorded/${problem}.snap.js`);
  const recording = recordings.get(problem);
  if (!recording) throw new Error(`This copy of the book has no recorded examples for ${problem}.`);
  return recording;
}
