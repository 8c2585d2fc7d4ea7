// The site as a pupil reaches it: from its folder, or from a web host that only hands out files.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, test } from "node:test";
import { newTab } from "../harness.js";

const SUB_PATH = "/school/year%209/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

const server = createServer(async ({ url }, response) => {
  const file =
    url.startsWith(SUB_PATH) && (await readFile(new URL(url.slice(SUB_PATH.length), FOLDER)).catch(() => null));
  response.writeHead(file ? 200 : 404, { "Content-Type": TYPES[extname(url)] ?? "application/octet-stream" });
  response.end(file || "");
});
await once(server.listen(0, "127.0.0.1"), "listening");
after(() => server.close());

export const FOLDER = process.env.BOOK_URL;
export const WEB_HOST = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;

/** A test in a browser that has kept nothing. It also fails on a console error, or a request that leaves the site. */
export function siteTest(name, body, { root = FOLDER, ...options } = {}) {
  test(name, async () => {
    const isOurs = ({ href, protocol }) => href.startsWith(root) || ["data:", "blob:"].includes(protocol);
    const { page, faults, close } = await newTab(options, isOurs);
    page.setDefaultTimeout(60_000);
    try {
      await body(page, (chapter) => page.goto(`${root}${chapter}.html`), faults);
      assert.deepEqual(faults, []);
    } finally {
      await close();
    }
  });
}
