// One browser's part of tests/lab/benchmarks/site.rs.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launchers } from "../launch.js";
import { doJob } from "./job.js";

const [name, path, command, folder] = process.argv.slice(2);
const course = JSON.parse(spawnSync(command, ["list", "--json"]).stdout);

async function secondsFor(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

function show(what, values) {
  const sorted = values.toSorted((one, other) => one - other);
  console.log(
    `${name}, ${what}: median ${sorted[sorted.length >> 1].toFixed(2)}, most ${sorted.at(-1).toFixed(2)}, of ${sorted.length}`,
  );
}

const browser = await launchers[name](path);
const page = await (await browser.newContext()).newPage();
const openings = [];
for (const { name: chapter } of course) {
  await page.goto(`${pathToFileURL(folder)}/${chapter}.html`);
  await page.locator(".ace_line").first().waitFor();
  const [seconds, scripts] = await page.evaluate(() => [
    performance.now() / 1000,
    [...document.scripts].map(({ src }) => src),
  ]);
  openings.push([
    seconds,
    scripts.filter(Boolean).reduce((bytes, src) => bytes + statSync(fileURLToPath(src)).size / 1e6, 0),
  ]);
}
show(
  "seconds until a chapter has its editor",
  openings.map(([seconds]) => seconds),
);
show(
  "MB of scripts by then",
  openings.map(([, megabytes]) => megabytes),
);
show("seconds to load and start Python", [
  await secondsFor(() => doJob(page, { task: "prizes", action: "run", source: "", input: "1 2 3" })),
]);

for (const [kind, verdict, budget, filesOf] of [
  ["a counterexample", "wrong-answer", 3, ({ mistakes }) => mistakes.map(({ name }) => `mistakes/${name}`)],
  ["a pass", "passed", 20, () => ["solution"]],
]) {
  const [times, ratios] = [[], []];
  for (const problem of course) {
    for (const file of filesOf(problem).map((file) => `book/listings/${problem.name}/${file}.py`)) {
      const { outcome, seconds } = await doJob(page, { task: problem.name, source: readFileSync(file, "utf8") });
      assert.equal(outcome.verdict, verdict, file);
      times.push(seconds.outcome);
      ratios.push(seconds.outcome / (await secondsFor(() => spawnSync(command, ["check", problem.name, file]))));
      if (seconds.outcome > budget) console.log(`over the budget: ${file}, ${seconds.outcome.toFixed(1)} s`);
    }
  }
  show(`seconds to ${kind}, against a budget of ${budget}`, times);
  show("that, against `check`", ratios);
}
await browser.close();
