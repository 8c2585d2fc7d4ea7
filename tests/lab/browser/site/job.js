/* global host */

/** Gives a job to the page's host as the editor does. The last event of each kind comes back, with its time. */
export const doJob = (page, job) =>
  page.evaluate(async (job) => {
    const [events, started] = [{ seconds: {} }, performance.now()];
    await host.runJob({ language: "py", action: "check", input: "", ...job }, new AbortController().signal, (event) => {
      Object.assign(events, event);
      events.seconds[Object.keys(event)[0]] = (performance.now() - started) / 1000;
    });
    return events;
  }, job);
