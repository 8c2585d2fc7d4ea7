// What the site says of the pupil's work, with the buttons that take it to a file and back.
/* exported drawWorkFile */

const WHERE_WORK_IS = "Your work is kept in this browser only. A shared computer or a private window may forget it.";
const MOST_MIB = 8;

/**
 * @param {Locker} locker
 * @param {() => void} [onLoad]
 */
function drawWorkFile(locker, onLoad) {
  const note = make("p.note", {}, WHERE_WORK_IS);
  const news = make("div.unboxed", { role: "status" });
  const picker = make("input", { type: "file", accept: ".json", hidden: true });
  picker.addEventListener("change", () => tell("Not loaded", load()));

  /** It has whatever the browser would not keep, too. */
  async function save() {
    const [doErrand, changes] = [await engine(), locker.unsaved()];
    offerFile("drafts.json", new Blob([doErrand("change", { work: await storedWork(), changes })]));
    return "Saved as `drafts.json`, with your downloads.";
  }

  async function load() {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file.size > MOST_MIB << 20) throw new Error(`the file is larger than ${MOST_MIB} MiB, which is the limit`);
    const changes = (await engine())("load", { file: [...new Uint8Array(await file.arrayBuffer())] });
    await locker.save(...changes);
    onLoad?.();
    if (locker.unsaved().length > 0) return "Loaded, but the browser has not kept all of it. Keep the file.";
    return "Loaded. Any draft that it replaced is kept above the code, as another version.";
  }

  /**
   * @param {string} failure
   * @param {Promise<string>} task
   */
  async function tell(failure, task) {
    const drawn = task.then((words) => make("p.note", {}, ...withCode(words)));
    news.replaceChildren(await drawn.catch(({ message }) => drawRefusal(failure, message)));
  }

  const warning = drawRefusal("Not kept", `${NOT_KEPT}. Save it to a file before you leave this page`);
  void isWorkKept().then((isKept) => isKept || note.replaceWith(warning));
  const saver = button("Save my work to a file", () => tell("Not saved", save()));
  const loader = button("Load my work", () => picker.click());
  return make("div.unboxed.work-file", {}, note, make("div.row", {}, saver, loader, picker), news);
}
