import assert from "node:assert/strict";
import { faintInAnyTheme } from "./faint.js";
import { EACH_BOARD, OWN_TAB, eachExample, open, staticOnly, widget } from "./harness.js";

staticOnly("all text has a contrast of 4.5:1 in every theme", "introduction", async (page) => {
  await page.keyboard.press("s");
  await page.locator("#mdbook-searchbar").pressSequentially("host");
  await page.locator("#mdbook-searchresults a").first().waitFor();
  await page.keyboard.press("ArrowDown");
  const faults = await faintInAnyTheme(page);
  await page.locator("#mdbook-searchresults a").first().click();
  await page.locator("main mark").first().waitFor();
  faults.push(...(await faintInAnyTheme(page)));

  for (const chapter of EACH_BOARD) {
    await open(page, chapter);
    for (let move = 0; move < 3; move += 1) await widget(page, "stepper").press("ArrowRight");
    await eachExample(widget(page, "break-it")).next();
    faults.push(...(await faintInAnyTheme(page)));
  }
  assert.deepEqual(faults, []);
}, OWN_TAB);
