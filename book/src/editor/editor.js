// An editor under each problem and exercise: the pupil's draft, and the bench that runs it.
/* exported IS_FOR_PRINTING, mountEditors, drawExcuse, drawRefusal, offerFile */

/** @typedef {{ host: Host, setup: Setup, locker: Locker }} Desk What the editors of a page share. */

/** That page holds every chapter. */
const IS_FOR_PRINTING = location.pathname.endsWith("/print.html");

/** @param {string} sentence Why something is not there. */
function drawExcuse(sentence) {
  return make("p.excuse", {}, ...withCode(sentence));
}

/**
 * @param {string} heading
 * @param {string} message
 */
function drawRefusal(heading, message) {
  const sentence = withCode(message.replace(/\.?$/, "."));
  return make("p.refusal", { role: "alert" }, make("b", {}, `${heading}: `), ...sentence);
}

/**
 * @param {string} name
 * @param {Blob} contents
 */
function offerFile(name, contents) {
  make("a", { href: URL.createObjectURL(contents), download: name }).click();
}

async function mountEditors() {
  /** @type {NodeListOf<HTMLElement>} */
  const places = document.querySelectorAll("[data-editor]");
  if (places.length === 0 || IS_FOR_PRINTING) return;
  if (!host) {
    return places[0].append(drawExcuse("To write and check a program here, open the book with `linear-lab book`."));
  }
  try {
    const setup = await host.ask("setup", [...places].map(({ dataset }) => dataset.editor));
    const desk = { host, setup, locker: await openLocker(host) };
    const [problem, ...exercises] = places;
    exercises.forEach((place) => foldEditor(place, desk));
    const manual = make("a", { href: "editor.html" }, "More about the editor");
    await mountEditor(problem, problem.dataset.editor ?? "", desk);
    problem.append(make("p.note", {}, host.note, " ", manual), host.drawWorkFile?.(desk.locker) ?? "");
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    places.forEach((place) => place.replaceChildren(drawExcuse(`No editor: ${message}.`)));
  }
}

/** @param {number | null} score */
function describeScore(score) {
  return score === 100 ? "✓ solved" : score ? `best score: ${score}` : "";
}

/**
 * An exercise's editor is folded until it has been begun.
 * @param {HTMLElement} place
 * @param {Desk} desk
 */
function foldEditor(place, desk) {
  const task = place.dataset.editor ?? "";
  const root = make("div");
  const fold = make("details", {}, make("summary", {}, "Write it here"), root);
  const mount = () =>
    mountEditor(root, task, desk).catch(({ message }) => root.append(drawRefusal("No editor", message)));
  fold.addEventListener("toggle", mount, { once: true });
  place.append(fold);
  fold.open = desk.locker.language(task) !== null;
}

/**
 * @param {HTMLElement} root
 * @param {string} task
 * @param {Desk} desk
 */
async function mountEditor(root, task, { host, setup: { languages, tasks }, locker }) {
  const { sample, starters } = tasks[task];
  // Python is always there, so that a run can say how to install it. A draft is never hidden.
  const offered = languages.filter((it) => it.isInstalled || it.extension === "py" || locker.draft(task, it.extension));
  const list = make("select", { ariaLabel: "Language", onchange: load });
  list.append(...offered.map(({ extension, name }) => make("option", { value: extension }, name)));
  const wanted = [locker.language(task), locker.usualLanguage(), offered.find((it) => it.isInstalled)?.extension];
  list.value = wanted.find((language) => offered.some(({ extension }) => extension === language)) ?? "py";

  const code = await codeBox(() => save(code.text()), {
    Enter: () => bench.start("run"),
    "Shift-Enter": () => bench.start("check"),
    S: () => {}, // It is saved already, and the browser would save the page.
  });
  const bench = benchView(task, sample, code, {
    host,
    language: () => list.value,
    onScore: (score) => locker.save({ kind: "score", task, score }),
  });
  const score = make("span.best");
  const saved = make("span.note.saved");
  const trouble = make("div");
  const versions = make("details.versions");
  /** The text that was last loaded or saved here, and what the notices were last drawn from. */
  let [base, drawn] = ["", ""];

  function load() {
    base = locker.draft(task, list.value)?.text ?? starters[list.value];
    code.load(base, list.value);
    bench.followText();
    bench.followLanguage();
    follow();
  }

  /**
   * @param {string} text
   * @param {{ keep?: string[], forget?: string[] }} [others]
   */
  function save(text, { keep = [], forget = [] } = {}) {
    const change = { task, language: list.value, base, text, keep, forget };
    if (text === code.text()) base = text;
    bench.followText();
    locker.save({ kind: "draft", ...change });
  }

  /** @param {string} text */
  const replaceWith = (text) => save(text, { keep: [code.text()] });

  /** Shows what the locker holds now, which another tab may have changed. */
  function follow() {
    const draft = locker.draft(task, list.value);
    if (draft && draft.text !== base) return load();
    const [reason, others] = [locker.trouble(task), draft?.others ?? []];
    score.textContent = describeScore(locker.score(task));
    saved.textContent = reason ? "Not saved" : !draft ? "" : draft.isSaved ? "Saved" : "Saving…";
    if (drawn === JSON.stringify([reason, others])) return;
    drawn = JSON.stringify([reason, others]);
    const advice = "This page keeps trying. Download gives you a copy.";
    trouble.replaceChildren(...(reason ? [drawRefusal("Not saved", `${reason}. ${advice}`)] : []));
    trouble.hidden = !reason;
    versions.hidden = others.length === 0;
    const summary = make("summary", {}, `${counted(others.length, "other version")}, kept for you`);
    versions.replaceChildren(summary, ...others.map(drawVersion));
  }

  /** @param {string} text */
  function drawVersion(text) {
    /** @type {(label: string, act: () => void) => HTMLElement} */
    const choice = (label, act) => button(label, () => (act(), list.focus()));
    const use = choice("Use this one", () => replaceWith(text));
    const forget = choice("Delete it", () => save(code.text(), { forget: [text] }));
    return make("div.version", {}, make("pre", { tabIndex: 0 }, text), make("div.row", {}, use, forget));
  }

  const download = button("Download", () => offerFile(`${task}.${list.value}`, new Blob([code.text()])));
  const restart = button("Start again", () => replaceWith(starters[list.value]));
  Object.assign(root, { role: "group", ariaLabel: "Your program" });
  root.dataset.widget = "editor";
  const files = make("div.row.controls", {}, list, download, restart);
  const heading = titleBar(root, "Your program", make("span", {}, score, " ", saved));
  root.append(heading, files, trouble, versions, code.element, ...bench.elements);
  locker.watch(follow);
  load();
}
