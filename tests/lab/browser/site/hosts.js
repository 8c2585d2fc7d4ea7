import assert from "node:assert/strict";
import { faintInAnyTheme } from "../faint.js";
import { press, submit, widget, words } from "../harness.js";
import { attempt, listing, markedLine, ready, textOf, write } from "../pupil.js";
import { FOLDER, WEB_HOST, siteTest } from "./visit.js";

const parcelsLoaded = (page) =>
  page.evaluate(() => [...document.scripts].flatMap(({ src }) => src.match(/\/site\/([^/]*-[^/]*)\.js$/)?.[1] ?? []));

for (const [where, root] of Object.entries({ "a folder": FOLDER, "a web host's sub-path": WEB_HOST })) {
  siteTest(
    `from ${where}: read, break it, fail, step, pass, and find it all again`,
    async (page, open) => {
      await open("prizes");
      let editor = await ready(page);
      assert.deepEqual(await parcelsLoaded(page), ["first-sight-json"]);

      const game = widget(page, "break-it");
      await game.getByLabel("Wrong solution").selectOption({ index: 2 });
      await submit(game, "9 5 9 1");
      assert.match(
        await words(game.locator(".result")),
        /^You broke it\. A shorter input does it too: .* n = 2 is enough/,
      );
      await submit(widget(page, "stepper"), "2\n7 x");
      assert.match(await words(widget(page, "stepper").locator(".refusal")), /^Not run: .*x is not a whole number/);
      assert.deepEqual(await parcelsLoaded(page), ["first-sight-json", "engine-wasm"]);

      await write(editor, listing("prizes/mistakes/forgets-old-best.py"));
      const checked = attempt(editor, "Check");
      await editor.getByText("starting Python…").waitFor();
      assert.match(await checked, /^Wrong answer\..*forgets-old-best.*Input 3 1 2 3 /);
      await attempt(editor, "Step through my program on it");
      await press(editor, "First difference");
      assert.equal(await words(editor.locator(".walk .differs")), "1");
      assert.equal(await editor.evaluate((root) => root.scrollWidth - root.clientWidth), 0);
      assert.deepEqual(await faintInAnyTheme(page), []);

      await write(editor, "x = 1\nprint('<b>Победа', y)");
      assert.match(await attempt(editor, "Run"), /^Runtime error, on line 2\..*print\('<b>Победа', y\).*NameError/);
      assert.equal(await markedLine(editor, "error"), 2);
      await write(editor, listing("prizes/solution.py"));
      assert.match(await attempt(editor, "Check"), /^Passed\..* needs the installed command, linear-lab prove\./);
      assert.ok(await editor.getByRole("button", { name: "Prove", exact: true }).isHidden());
      assert.deepEqual(await editor.getByLabel("Language").locator("option").allTextContents(), ["Python"]);
      assert.match(await words(editor), /Other languages need the installed command\./);

      await open("index");
      await page.getByText("You have solved 1 of 18.").waitFor();
      await open("prizes");
      editor = await ready(page);
      assert.deepEqual(
        [await textOf(editor), await words(editor.locator(".best"))],
        [listing("prizes/solution.py"), "✓ solved"],
      );
    },
    { root, viewport: { width: 375, height: 740 } },
  );
}

siteTest(
  "a file that does not arrive is named, and is asked for again",
  async (page, open) => {
    await open("prizes");
    const editor = await ready(page);
    await page.route("**/pyodide-mjs.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }), {
      times: 1,
    });
    assert.match(await attempt(editor, "Run"), /^Not run: site\/pyodide-mjs\.js could not be loaded\./);
    assert.match(await attempt(editor, "Run"), /^Wrong answer\./);
  },
  { root: WEB_HOST },
);
