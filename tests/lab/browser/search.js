import assert from "node:assert/strict";
import { pageTest } from "./harness.js";

const DEFINITIONS = {
  "second maximum": "prizes.html#the-second-maximum",
  invariant: "running-max.html#the-proof",
  induction: "running-max.html#the-proof",
  Kadane: "max-subarray.html#the-observation",
  "two pointers": "longest-window.html#the-observation",
  amortised: "longest-window.html#the-proof",
  amortized: "longest-window.html#the-proof",
  "monotonic stack": "nearest-smaller.html#the-observation",
  deque: "window-max.html#the-observation",
  overflow: "running-max.html#thirty-two-bits",
  shrinking: "testing-course.html#4-shrinking",
};

pageTest("a search for a term lists its definition first", "introduction", async (page) => {
  await page.keyboard.press("s");
  const bar = page.locator("#mdbook-searchbar");
  const found = {};
  for (const term of Object.keys(DEFINITIONS)) {
    await bar.fill(term);
    await bar.press("End"); // mdBook searches when a key comes up.
    await page.locator("#mdbook-searchresults-header", { hasText: `'${term}'` }).waitFor();
    const link = await page.locator("#mdbook-searchresults a").first().getAttribute("href");
    found[term] = link.replace(/\?[^#]*/, "");
  }
  assert.deepEqual(found, DEFINITIONS);
});
