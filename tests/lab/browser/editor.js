import assert from "node:assert/strict";
import { faintInAnyTheme } from "./faint.js";
import { liveOnly, press, staticOnly, widget, words } from "./harness.js";
import { attempt, enter, finished, listing, markedLine, pupilTest, ready, textOf, write } from "./pupil.js";

/** Presses a key until the focus is on what has this text or label. */
async function reach(page, name, key = "Tab") {
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  for (let presses = 0; !(await focused()).startsWith(name); presses += 1) {
    assert.ok(presses < 80, `the keyboard never reaches ${name}`);
    await page.keyboard.press(key);
  }
}

pupilTest("by keyboard alone: write a wrong program, step to its fault, mend it, pass, reload", async (page, server) => {
  let editor = await enter(page, server, "running-max");
  assert.ok(!page.url().includes("secret"));
  const starter = await textOf(editor);
  await reach(page, "Editor content");
  await page.keyboard.press("Enter");
  // Only the first line of each block is indented by hand, and that by a colon.
  await page.keyboard.type("best = 0\nfor x in a:\nbest = max(best, x)\nprint(best)");
  const program = `${starter}best = 0\nfor x in a:\n    best = max(best, x)\n    print(best)`;
  assert.equal(await textOf(editor), program);

  await page.keyboard.press("Escape");
  await reach(page, "Check");
  await page.keyboard.press("Enter");
  await finished(editor);
  assert.match(await words(editor.locator(".result")), /^Wrong answer\. Score: 0 of 100\. It behaves like the mistake /);
  await reach(page, "Step through my program");
  await page.keyboard.press("Enter");
  await editor.locator(".walk").waitFor();
  await page.keyboard.press("ArrowRight");
  assert.equal(await markedLine(editor, "next"), 2);
  await reach(page, "First difference");
  await page.keyboard.press("Enter");
  assert.equal(await markedLine(editor, "done"), 8);
  assert.equal(await words(editor.locator(".walk .differs")), "0");
  assert.match(await words(editor.locator(".variables")), /best 0 x -1$/);
  assert.match(await words(editor.locator(".trace [aria-current]")), / -1$/);

  await reach(page, "Editor content", "Shift+Tab");
  for (const key of ["Enter", "ArrowUp", "ArrowUp", "ArrowUp", "End", "Backspace"]) await page.keyboard.press(key);
  await page.keyboard.type("a[0]");
  assert.ok(await editor.locator(".walk").isHidden());
  await page.keyboard.press("Control+Shift+Enter");
  await editor.getByText("✓ solved").waitFor({ timeout: 120_000 });
  await finished(editor);
  for (const chart of [editor.locator(".race"), page.locator("main > .race")]) {
    assert.ok((await chart.locator(".yours circle").count()) > 0);
  }

  await page.reload();
  editor = await ready(page);
  assert.equal(await textOf(editor), program.replace("= 0", "= a[0]"));
  assert.equal(await words(editor.locator(".best")), "✓ solved");
  await page.goto(server.url);
  await page.getByText("You have solved 1 of 18. Go on with Smallest in range.").waitFor();
  assert.deepEqual(await page.locator(".standing:not(:empty)").allInnerTexts(), ["✓ solved", "go on here"]);
});

pupilTest("a counterexample opens in the stepper, and it all fits a phone in every theme", async (page, server) => {
  const editor = await enter(page, server, "prizes");
  await write(editor, listing("prizes/mistakes/forgets-old-best.py"));
  assert.match(await attempt(editor, "Check"), /forgets-old-best.*Input 3 1 2 3 /);
  await press(editor, "Open it in the chapter's stepper");
  const stepper = widget(page, "stepper");
  await stepper.locator('.chooser[aria-busy="false"]').waitFor();
  await page.keyboard.press("End");
  assert.equal(await words(stepper.locator("dd.output")), "1 2");

  await attempt(editor, "Step through my program on it");
  await press(editor, "First difference");
  assert.equal(await editor.evaluate((root) => root.scrollWidth - root.clientWidth), 0);
  assert.deepEqual(await faintInAnyTheme(page), []);
  assert.equal(await page.getByText("with your own rights").count(), 1);
}, { viewport: { width: 375, height: 740 } });

pupilTest("an error marks its line, and whatever a program prints stays text", async (page, server) => {
  const editor = await enter(page, server, "prizes");
  const tag = "<img src=x onerror=alert(1)>";
  await write(editor, `tag = "${tag}"\nprint(tag)\nraise ValueError(tag)`);
  const result = await attempt(editor, "Step through");
  assert.match(result, /^Runtime error, on line 3\./);
  assert.ok(result.includes(`ValueError: ${tag}`) && result.includes(`Output ${tag}`), result);
  assert.equal(await markedLine(editor, "error"), 3);
  await page.keyboard.press("End");
  assert.equal(await words(editor.locator(".variables")), `tag '${tag}'`);
  assert.equal(await editor.locator("img").count(), 0);

  await write(editor, listing("prizes/solution.py"));
  assert.equal(await markedLine(editor, "error"), null);
  await editor.getByLabel("Input for Run").fill("2\n7 x");
  assert.match(await attempt(editor, "Run"), /^Not run: .*x is not a whole number/);
  await editor.getByLabel("Input for Run").fill(`40\n${"7 ".repeat(40)}`);
  assert.match(await attempt(editor, "Run"), /^Right answer\./);
});

pupilTest("Stop ends a check, and an exercise has an editor of its own", async (page, server) => {
  const editor = await enter(page, server, "prizes");
  await write(editor, listing("prizes/naive.py"));
  await press(editor, "Check");
  await editor.locator("progress[value]").waitFor();
  assert.equal(await attempt(editor, "Stop"), "Stopped.");

  const exercise = page.locator('[data-editor="prizes-two-removals"]');
  await exercise.getByText("Write it here").click();
  await exercise.locator(".ace_line").first().waitFor();
  await write(exercise, "print(1, 5, 5, 7)");
  assert.match(await attempt(exercise, "Run"), /^Right answer\./);
  assert.match(await attempt(exercise, "Step through"), /^Right answer\./);
  assert.match(await words(exercise.locator(".trace thead")), /third/);
  assert.equal(await textOf(editor), listing("prizes/naive.py"));
});

pupilTest("a pass offers Prove, which shows each loop's invariants, until the program is edited", async (page, server) => {
  const editor = await enter(page, server, "running-max");
  const prove = editor.getByRole("button", { name: "Prove", exact: true });
  await write(editor, listing("running-max/solution.py"));
  assert.ok(await prove.isHidden());
  assert.match(await attempt(editor, "Check"), /^Passed\..* Press Prove /);
  await reach(page, "Prove");
  await page.keyboard.press("Enter");
  await finished(editor);
  assert.match(await words(editor.locator(".result")), /^Proved\./);
  assert.ok((await editor.locator(".loop li code").count()) > 0);
  assert.equal(await markedLine(editor, "named"), 6);
  await reach(page, "Show line 6");
  await page.keyboard.press("Enter");
  assert.ok(await editor.locator(".code-box").evaluate((box) => box.getBoundingClientRect().top >= 0));
  assert.equal(await editor.evaluate((root) => root.scrollWidth - root.clientWidth), 0);
  assert.deepEqual(await faintInAnyTheme(page), []);

  await write(editor, `# A new first line.\n${listing("running-max/solution.py")}`);
  assert.ok(await prove.isHidden());
  assert.match(await words(editor.locator(".result")), /^This is about your program as it was before/);
  await editor.getByRole("button", { name: "Show line 6" }).press("Enter");
  assert.equal(await markedLine(editor, "named"), null);
}, { viewport: { width: 375, height: 740 } });

liveOnly("a page without the secret says how to get it", "prizes", async (page) => {
  assert.match(await words(page.locator(".excuse").first()), /Open the link with #secret= that linear-lab book printed/);
});

staticOnly("a static copy says how to get an editor", "prizes", async (page) => {
  assert.match(await words(page.locator(".excuse")), /open the book with linear-lab book/);
});
