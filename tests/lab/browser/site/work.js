import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { press, words } from "../harness.js";
import { attempt, ready, textOf, write } from "../pupil.js";
import { WEB_HOST, siteTest } from "./visit.js";

const VERSION_1 = readFileSync("tests/lab/book/editor/version-1.json");

/** Playwright sees no downloads in this Firefox, so the file is taken from its link. */
async function download(page, name) {
  await page.evaluate(() => {
    const offered = new Promise((resolve) => (window.offerFile = (name, blob) => resolve(blob)));
    window.offeredBytes = offered.then(async (blob) => [...new Uint8Array(await blob.arrayBuffer())].join());
  });
  await press(page, name);
  return Buffer.from((await page.evaluate(() => window.offeredBytes)).split(","));
}

const save = async (page) => JSON.parse(await download(page, "Save my work to a file"));

async function load(page, bytes) {
  const news = page.locator('.work-file [role="status"]');
  await news.evaluate(
    (news, bytes) => {
      const [transfer, picker] = [new DataTransfer(), document.querySelector('input[type="file"]')];
      news.replaceChildren();
      transfer.items.add(
        new File([typeof bytes === "number" ? new Uint8Array(bytes) : new Uint8Array(JSON.parse(bytes))], "a.json"),
      );
      Object.assign(picker, { files: transfer.files }).dispatchEvent(new Event("change"));
    },
    typeof bytes === "number" ? bytes : JSON.stringify([...Buffer.from(bytes)]),
  );
  return words(news.locator("p"));
}

siteTest(
  "the served book's file is loaded whole and saved again, and the programs come as a zip",
  async (page, open) => {
    await open("index");
    assert.match(await load(page, Buffer.from(`\ufeff${VERSION_1}`, "utf16le")), /^Loaded\./);
    await page.getByText("You have solved 1 of 18.").waitFor();
    assert.deepEqual(await save(page), JSON.parse(VERSION_1));

    await page.getByLabel("Your name").fill("Anna");
    const read =
      "import io, sys, zipfile; z = zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read())); print(z.read('prizes.py').decode(), end='')";
    const { stdout } = spawnSync("python3", ["-X", "utf8", "-c", read], {
      input: await download(page, "Download my programs"),
    });
    assert.equal(`${stdout}`, JSON.parse(VERSION_1).tasks.prizes.drafts.py.text);
  },
);

siteTest("loading loses no draft, and a bad file changes nothing", async (page, open) => {
  await open("winner");
  const editor = await ready(page);
  await write(editor, "here");
  const before = await save(page);
  const drafts = { py: { text: "there", others: [] }, cpp: { text: "int main() {}", others: [] } };
  const file = { version: 1, language: "py", tasks: { winner: { score: 24, language: "py", drafts } } };
  for (const [bad, cause] of [
    ["print(1)", /line 1/],
    ["", /line 1/],
    [JSON.stringify({ ...file, version: 2 }), /version 2, which only a later Linear Lab can read/],
    [JSON.stringify({ ...file, tasks: { ...file.tasks, zebra: file.tasks.winner } }), /no such problem/],
    [9 << 20, /larger than 8 MiB/],
  ]) {
    assert.match(await load(page, bad), new RegExp(`^Not loaded: .*${cause.source}`));
  }
  assert.deepEqual(await save(page), before);

  await load(page, JSON.stringify(file));
  assert.equal(await textOf(editor), "there");
  assert.deepEqual((await save(page)).tasks.winner.drafts.py.others, ["here"]);
  await page.reload();
  await (await ready(page)).getByLabel("Language").selectOption("C++");
  assert.match(
    await attempt(editor, "Run"),
    /^Not run: only Python runs here\. Other languages need the installed command/,
  );
});

siteTest("two tabs keep both their texts", async (page, open) => {
  await open("winner");
  const otherPage = await page.context().newPage();
  await otherPage.goto(page.url());
  const [first, second] = [await ready(page), await ready(otherPage)];
  await write(first, "first");
  await write(second, "second");
  assert.deepEqual((await save(otherPage)).tasks.winner.drafts.py, { text: "second", others: ["first"] });
});

siteTest("a browser that keeps nothing says so at once, and the work can still go to a file", async (page, open) => {
  await page.addInitScript(() => {
    const { getItem } = Storage.prototype;
    const refuse = () => {
      throw new DOMException("", "SecurityError");
    };
    Storage.prototype.getItem = function (key) {
      return key.startsWith("linear-lab") ? refuse() : getItem.call(this, key);
    };
  });
  await open("winner");
  const editor = await ready(page);
  await editor.getByText("this browser will not keep your work. Save it to a file").waitFor();
  await write(editor, "one", "Not saved");
  await write(editor, "two", "Not saved");
  assert.deepEqual((await save(page)).tasks.winner.drafts.py, { text: "two", others: [] });
});

siteTest(
  "a full browser says so, and saves once it has room",
  async (page, open) => {
    await open("winner");
    const editor = await ready(page);
    await page.evaluate(() => {
      for (let size = 1 << 23, count = 0; size >= 1;) {
        try {
          localStorage.setItem(`filler ${count++}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await write(editor, "late", "Not saved");
    assert.match(await words(editor.locator(".refusal")), /^Not saved: this browser has no room left for your work/);
    await page.evaluate(() => localStorage.clear());
    await editor.getByText("Saved", { exact: true }).waitFor();
  },
  { root: WEB_HOST },
);
