/* global host */
import assert from "node:assert/strict";
import { command, problems } from "../harness.js";
import { startServer } from "../pupil.js";
import { siteTest } from "./visit.js";

const ODD_INPUTS = [
  "",
  "3 1 2",
  "1 2 3 4 5",
  "abab",
  "2\n1 x",
  "99999999999999999999",
  "5000000000 1",
  "Я 😀",
  "1 ".repeat(9000),
];

siteTest("every widget answers as the served book does, refusals included", async (page, open) => {
  const { url } = await startServer();
  await open("index");
  let answered = 0;
  for (const problem of problems) {
    const drawn = ["random", "extremes", "all-equal"].map(
      (shape) => command(["generate", problem, "--n", "9", "--shape", shape]).stdout,
    );
    const inputs = [...drawn, ...ODD_INPUTS];
    const served = await Promise.all(
      inputs.map(async (body) => (await fetch(`${url}api/${problem}`, { method: "POST", body })).json()),
    );
    const ask = ([problem, inputs]) =>
      Promise.all(
        inputs.map((input) => host.runWidget(problem, input).catch(({ message }) => ({ error: message }))),
      ).then(JSON.stringify);
    assert.deepEqual(JSON.parse(await page.evaluate(ask, [problem, inputs])), served, problem);
    answered += served.filter(({ frames }) => frames).length;
  }
  assert.ok(answered > 3 * problems.length);
});
