// The one place in the browser's storage that holds the pupil's work.
/* exported swapHere */

/** @typedef {{ from: string | null, to: string }} Swap */

/**
 * Replaces the text only if it is still the one that was read, and gives the text as it now stands.
 * @param {Swap | null} swap
 */
function swapHere(swap) {
  const key = "linear-lab-work";
  if (swap && localStorage.getItem(key) === swap.from) localStorage.setItem(key, swap.to);
  return localStorage.getItem(key);
}
