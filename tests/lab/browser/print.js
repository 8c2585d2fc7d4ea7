import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { OWN_TAB, inFirefox, open, problems, staticOnly } from "./harness.js";

/** The text of each sheet of a real PDF. The sheets are short, so that more headings come near a foot. */
async function printed(page) {
  // Playwright sends inches, and Firefox reads them as centimetres.
  const centimetres = (length) => `${length}${inFirefox ? "in" : "cm"}`;
  const input = await page.pdf({ width: centimetres(21), height: centimetres(18) });
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" });
  return text.normalize("NFKC").split("\f");
}

staticOnly("paper has the chosen language and the open folds, and no widget", "running-max", async (page) => {
  await page.getByRole("tab", { name: "Pascal" }).first().click();
  const text = (await printed(page)).join("\n");
  const lines = text.split("\n").map((line) => line.trim());
  assert.ok(lines.includes("Pascal") && !lines.includes("C++"));
  assert.match(text, /writeln/i);
  assert.doesNotMatch(text, /#include|Full screen/);
  assert.match(text, /dashes are extrapolated/);

  const letters = (words) => words.replace(/[^a-z]/gi, "");
  const solution = await page.locator("details:has(> summary:text-is('Solution')) > p").first().textContent();
  assert.ok(letters(text).includes(letters(solution.normalize("NFKC"))));
}, OWN_TAB);

staticOnly("no heading or summary is left at the foot of a sheet", "introduction", async (page) => {
  // Firefox takes several seconds to print a chapter.
  for (const chapter of inFirefox ? ["prizes"] : problems) {
    await open(page, chapter);
    const titles = await page.locator("main :is(h2, h3, summary, [role=tab])").allTextContents();
    const feet = (await printed(page)).map((sheet) => sheet.trim().split("\n").at(-1).replace(/^\W+/, ""));
    assert.deepEqual(feet.filter((foot) => titles.includes(foot)), [], chapter);
  }
});
