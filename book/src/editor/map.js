// The introduction's map of the course: what is solved, where to go on, and the pupil's files.
/* exported mountMap */

async function mountMap() {
  const place = document.querySelector("[data-progress]");
  if (!place || !host || IS_FOR_PRINTING) return;
  try {
    await showMap(place, host);
  } catch (error) {
    place.append(drawExcuse(`No progress is shown: ${/** @type {Error} */ (error).message}.`));
  }
}

/**
 * @param {Element} place The table follows it.
 * @param {Host} host
 */
async function showMap(place, host) {
  const locker = await openLocker(host); // It saves whatever an earlier page could not.
  const summary = make("div.unboxed");
  const draw = async () => summary.replaceChildren(...markMap(place, host, await host.ask("overview")));
  await draw();
  place.setAttribute("data-widget", "progress");
  place.append(summary, host.drawWorkFile?.(locker, draw) ?? "");
}

/**
 * Marks each problem in the table, and gives what goes above it.
 * @param {Element} place
 * @param {Host} host
 * @param {Overview} overview
 */
function markMap(place, host, { standings, next }) {
  place.nextElementSibling?.querySelectorAll(".standing").forEach((mark) => mark.remove());
  const all = Object.values(standings);
  const isNew = all.every((standing) => !standing?.words);
  const lead = make("p", {}, `You have solved ${all.filter((it) => it?.isSolved).length} of ${all.length}. `);
  for (const link of place.nextElementSibling?.querySelectorAll("td:first-child > a") ?? []) {
    const name = link.getAttribute("href")?.replace(".html", "") ?? "";
    const { isSolved = false, words = "" } = standings[name] ?? {};
    const marks = [words, name === next ? (isNew ? "start here" : "go on here") : ""].filter(Boolean).join("; ");
    link.after(make(isSolved ? "span.standing.solved" : "span.standing", {}, isSolved ? `✓ ${marks}` : marks));
    if (name === next) lead.append(isNew ? "Start with " : "Go on with ", link.cloneNode(true), ".");
  }

  const name = make("input", { type: "text", required: true, autocomplete: "name" });
  const download = make("button", {}, "Download my programs");
  const form = make("form.row", { hidden: isNew }, labelled("Your name", name), download);
  const trouble = make("p.note", { role: "alert" });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    trouble.replaceChildren();
    host.zip().then(
      (zip) => offerFile(`${name.value.trim()}.zip`, zip),
      ({ message }) => trouble.append(...withCode(`Not downloaded: ${message}.`)),
    );
  });
  return [lead, form, trouble];
}
