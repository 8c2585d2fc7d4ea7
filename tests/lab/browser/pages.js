import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { OWN_TAB, open, pageTest, staticOnly } from "./harness.js";

const visibleLanguages = (page) =>
  page
    .locator(".tabs")
    .first()
    .locator("pre code:visible")
    .evaluateAll((blocks) => blocks.map(({ className }) => className.match(/language-(\w+)/)[1]));

/** What is left without scripts: every listing with its label, and the chart. */
async function assertWhole(page) {
  assert.deepEqual(await visibleLanguages(page), ["rust", "python", "cpp", "pascal"]);
  const labels = await page
    .locator(".tabs")
    .first()
    .locator("pre")
    .evaluateAll((blocks) =>
      blocks.map((block) => getComputedStyle(block, "::before")).map((s) => s.display !== "none" && s.content),
    );
  assert.deepEqual(labels, ['"Rust"', '"Python"', '"C++"', '"Pascal"']);
  assert.equal(await page.locator("[data-widget]:visible").count(), 0);
  assert.ok(await page.locator("figure.race svg").isVisible());
}

pageTest("the tabs work by keyboard, and keep the reader's choice", "prizes", async (page) => {
  assert.deepEqual(await visibleLanguages(page), ["rust"]);
  await page.getByRole("tab", { name: "C++" }).first().click();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await visibleLanguages(page), ["pascal"]);
  assert.ok((await page.locator(".language-pascal .hljs-keyword").count()) > 0);
  await open(page, "winner");
  assert.deepEqual(await visibleLanguages(page), ["pascal"]);
}, OWN_TAB);

pageTest("the theme lasts from page to page, until the reader gives it up", "prizes", async (page) => {
  for (const [choice, next, theme] of [["navy", "winner", "navy"], ["default_theme", "prizes", "light"]]) {
    await page.locator("#mdbook-theme-toggle").click();
    await page.locator(`#mdbook-theme-${choice}`).click();
    await open(page, next);
    assert.equal(await page.locator(`html.${theme}`).count(), 1);
  }
}, OWN_TAB);

staticOnly("a chapter is whole without scripts", "prizes", assertWhole, { javaScriptEnabled: false });

pageTest("the race chart follows the theme", "prizes", async (page) => {
  const look = () =>
    page.locator("figure.race").evaluate((figure) => ({
      text: getComputedStyle(figure.querySelector("text")).fill,
      fast: getComputedStyle(figure.querySelector('[stroke="#0072B2" i]')).stroke,
    }));
  const light = await look();
  await page.locator("#mdbook-theme-toggle").click();
  await page.locator("#mdbook-theme-navy").click();
  const dark = await look();
  assert.notEqual(dark.text, light.text);
  assert.notEqual(dark.fast, light.fast);
}, OWN_TAB);

pageTest("these tests notice a console error and an outside request", "introduction", async (page, faults) => {
  await page.evaluate(() => console.error("planted"));
  assert.deepEqual(faults.splice(0), ["console: planted"]);

  const elsewhere = createServer((_, response) => response.end()).unref();
  await once(elsewhere.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${elsewhere.address().port}/`;
  await assert.rejects(page.goto(url));
  assert.deepEqual(faults.splice(0), [`outside request: ${url}`]);
}, OWN_TAB);
