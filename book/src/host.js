// The line to the server. Nothing else knows where the work is done, so `cargo site` replaces just this file.

/** The server marks the pages that it serves. A page that was saved from it has the mark but no server. */
const IS_SERVED = "live" in document.documentElement.dataset && location.protocol !== "file:";

const NO_SERVER = "the book's server does not answer. Start it again with `linear-lab book`";

const SECRET_KEY = "linear-lab-secret";
const NO_SECRET =
  "this page may not run or save programs. Open the link with `#secret=` that `linear-lab book` printed in its " +
  "terminal. It is new each time that the book is started";

/** For a browser without storage, where the secret lasts until the next page. */
let secretOfThisPage = "";

/** The terminal's link ends with the secret. It must not stay in the address bar, where a projector would show it. */
function takeSecret() {
  const secret = location.hash.match(/^#secret=(\w+)$/)?.[1];
  if (!secret || !IS_SERVED) return false;
  secretOfThisPage = secret;
  history.replaceState(null, "", location.pathname + location.search);
  try {
    localStorage.setItem(SECRET_KEY, secret);
    return true;
  } catch {
    return false;
  }
}

takeSecret();
addEventListener("hashchange", () => takeSecret() && location.reload());

/** It is read each time, because another tab may have been given a newer one. */
function currentSecret() {
  try {
    return localStorage.getItem(SECRET_KEY) ?? secretOfThisPage;
  } catch {
    return secretOfThisPage;
  }
}

/**
 * @param {string} route
 * @param {RequestInit} request
 */
function postToServer(route, request) {
  return fetch(new URL(`../api/${route}`, WIDGETS_FOLDER), { method: "POST", ...request }).catch(() => {
    throw new Error(NO_SERVER);
  });
}

/**
 * Fails with a message for the reader.
 * @param {string} route
 * @param {unknown} [request]
 * @param {AbortSignal} [signal]
 */
async function post(route, request, signal) {
  if (!currentSecret()) throw new Error(NO_SECRET);
  const headers = { Authorization: `Bearer ${currentSecret()}` };
  const response = await postToServer(`editor/${route}`, { headers, body: JSON.stringify(request), signal });
  if (response.status === 403) throw new Error(NO_SECRET);
  const isJson = response.headers.get("Content-Type") === "application/json";
  const refusal = isJson && (await response.clone().json()).error;
  if (refusal) throw new Error(refusal);
  return response;
}

/** @type {Host} */
const SERVER = {
  async runWidget(problem, input) {
    const reply = await (await postToServer(problem, { body: input })).json();
    if ("error" in reply) throw new Error(reply.error);
    return reply;
  },

  ask: async (route, request) => (await post(route, request)).json(),

  zip: async () => (await post("zip")).blob(),

  async runJob(job, signal, tell) {
    const reader = (await post("run", job, signal)).body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let unfinished = ""; ; ) {
      const chunk = await reader?.read().catch(() => null);
      if (!chunk) throw new Error(NO_SERVER);
      if (chunk.done) return;
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop() ?? "";
      lines.forEach((line) => tell(JSON.parse(line)));
    }
  },

  note: "Programs run on this computer with your own rights, so run only code that you trust.",
};

if (IS_SERVED) host = SERVER;
