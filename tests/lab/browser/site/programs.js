import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { press } from "../harness.js";
import { attempt, listing, ready, textOf, write } from "../pupil.js";
import { doJob } from "./job.js";
import { siteTest } from "./visit.js";

/** Each program in one of the files beside this one, with the words of its heading. */
function programsIn(name) {
  const parts = readFileSync(new URL(name, import.meta.url), "utf8")
    .split(/^=== (.*)\n/m)
    .slice(1);
  assert.ok(parts.length > 0);
  return parts.flatMap((heading, index) => (index % 2 === 0 ? [[heading, parts[index + 1]]] : []));
}

siteTest(
  "a runaway gets its verdict, and the page, the draft and the next run are none the worse",
  async (page, open) => {
    await open("prizes");
    const editor = await ready(page);
    for (const [verdict, source] of programsIn("runaways.txt")) {
      await write(editor, source);
      assert.match(await attempt(editor, "Check"), new RegExp(`^${verdict}`), source);
      assert.equal(await textOf(editor), source);
    }
    await write(editor, listing("prizes/naive.py"));
    await press(editor, "Check");
    await editor.getByText("largest inputs…").waitFor();
    assert.equal(await attempt(editor, "Stop"), "Stopped.");
    assert.match(await attempt(editor, "Run"), /^Right answer\./);
  },
);

siteTest("to stop and try again while Python is starting does not start it twice", async (page, open) => {
  await open("prizes");
  const editor = await ready(page);
  await page.evaluate(() => {
    window.workers = 0;
    window.Worker = new Proxy(Worker, { construct: (Real, words) => ((window.workers += 1), new Real(...words)) });
  });
  await press(editor, /^Run$/);
  await page.waitForFunction(() => window.workers === 1);
  assert.equal(await attempt(editor, "Stop"), "Stopped.");
  await editor.getByLabel("Input for Run").fill("x");
  assert.match(await attempt(editor, "Run"), /^Not run: /);
  assert.match(await attempt(editor, "Check"), /^Wrong answer\./);
  assert.equal(await page.evaluate(() => window.workers), 1);
});

siteTest("ordinary habits work, and nothing outlasts a run", async (page, open) => {
  await open("index");
  const input = `2000\n${"7 ".repeat(2000)}`;
  for (const [habit, source] of programsIn("habits.txt")) {
    for (const run of ["first", "second"]) {
      const { outcome } = await doJob(page, { task: "prizes", action: "run", source, input });
      assert.equal(
        outcome.verdict,
        "passed",
        `${habit}, ${run} run: ${JSON.stringify(outcome.exhibits[0]).slice(0, 500)}`,
      );
    }
  }
});

siteTest("a browser that is fifty times slower still tells fast from slow", async (page, open) => {
  await page.addInitScript(() => {
    const hurry = encodeURIComponent(
      "{ const now = performance.now.bind(performance); performance.now = () => 50 * now(); }",
    );
    window.Worker = class extends Worker {
      constructor(address, options) {
        super(address.replace(",", `,${hurry}`), options);
      }
    };
  });
  await open("index");
  const check = async (name) =>
    (await doJob(page, { task: "running-max", source: listing(`running-max/${name}.py`) })).outcome;
  assert.equal((await check("solution")).verdict, "passed");
  assert.match((await check("naive")).sentences.join(), /time grows about as n²/);

  // It is right, and ends before Python next looks at the clock.
  const source = "import os, time\ntime.sleep(400)\nos.write(1, b'7')\nos._exit(0)";
  const { outcome } = await doJob(page, { task: "running-max", action: "run", source, input: "1\n7" });
  assert.equal(outcome.verdict, "too-slow");
});
