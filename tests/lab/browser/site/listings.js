/* global host */
import assert from "node:assert/strict";
import { command } from "../harness.js";
import { listing } from "../pupil.js";
import { doJob } from "./job.js";
import { siteTest } from "./visit.js";

const course = JSON.parse(command(["list", "--json"]).stdout);

siteTest("each wrong listing gets the command's verdict, score, mistake and counterexample", async (page, open) => {
  await open("index");
  for (const { name: task, mistakes } of course) {
    for (const { name } of mistakes) {
      const path = `${task}/mistakes/${name}.py`;
      const { verdict, score, mistake, input } = JSON.parse(
        command(["check", task, `book/listings/${path}`, "--json"]).stdout,
      );
      assert.equal(mistake, name, path);
      const { outcome } = await doJob(page, { task, source: listing(path) });
      assert.deepEqual(
        [outcome.verdict, outcome.score, outcome.mistake?.name, outcome.counterexample],
        [verdict, score, mistake, input],
        path,
      );
    }
  }
});

siteTest("each right listing passes, and each quadratic one is too slow", async (page, open) => {
  await open("index");
  for (const { name: task } of course) {
    const verdictOn = async (name) =>
      (await doJob(page, { task, source: listing(`${task}/${name}.py`) })).outcome.verdict;
    assert.equal(await verdictOn("solution"), "passed", task);
    // It has at most 100 entrants, so there a square is fast enough, as it is under `check`.
    assert.equal(await verdictOn("naive"), task === "winner" ? "passed" : "too-slow", task);
  }
});

siteTest("every problem and exercise can be run, stepped through and checked", async (page, open) => {
  await open("index");
  const { tasks } = await page.evaluate(() => host.ask("setup"));
  assert.deepEqual(
    Object.keys(tasks).sort(),
    course
      .flatMap((it) => [it, ...it.exercises])
      .map(({ name }) => name)
      .sort(),
  );
  for (const [task, { sample, starters }] of Object.entries(tasks)) {
    const source = `${starters.py}print("?")\n`;
    const { outcome, walk } = await doJob(page, { task, source, action: "step", input: sample });
    assert.deepEqual([outcome.verdict, walk.output, walk.difference], ["wrong-answer", ["?"], 0], task);
    assert.ok((await doJob(page, { task, source })).outcome.counterexample, task);
  }
});
