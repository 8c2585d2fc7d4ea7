// The site's host: it does in the browser what the server does for the served book.

/** @type {{ [Route in keyof Replies]: (request: any) => Promise<Replies[Route]> }} */
const SITE_REPLIES = {
  setup: async () => (await firstSight()).setup,
  work: async () => JSON.parse((await storedWork()) ?? "null") ?? (await firstSight()).work,
  change: changeWork,
  async overview() {
    const work = await storedWork();
    return work ? (await engine())("overview", { work }) : (await firstSight()).overview;
  },
};

host = {
  runWidget: async (problem, input) => (await engine())("widget", { problem, input }),
  ask: (route, request) => SITE_REPLIES[route](request),
  zip: async () => new Blob([new Uint8Array((await engine())("zip", { work: await storedWork() }))]),
  runJob: runInWorker,
  note: "Python runs here, in your browser. Other languages need the installed command.",
  whyNoProof: "A proof that covers every input needs the installed command, `linear-lab prove`.",
  drawWorkFile,
};
