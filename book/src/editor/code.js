// The box that code is written in. It is Ace, which ace/ holds as its makers publish it.
/* exported codeBox */

const ACE_FOLDER = new URL("../editor/ace/", WIDGETS_FOLDER).href;

/** @type {Record<string, string>} */
const ACE_MODES = { py: "python", cpp: "c_cpp", c: "c_cpp", pas: "pascal", java: "java", cs: "csharp", rs: "rust" };

/** @type {Promise<boolean> | undefined} */
let aceLoading;

/**
 * @param {() => void} onEdit
 * @param {Record<string, () => void>} shortcuts By their keys, which follow Ctrl, or Cmd on a Mac.
 */
async function codeBox(onEdit, shortcuts) {
  aceLoading ??= loadScript(`${ACE_FOLDER}ace.js`);
  if (!(await aceLoading)) throw new Error("the editor could not be loaded. Reload the page");
  ace.config.set("basePath", ACE_FOLDER);
  const element = make("div.code-box");
  const editor = ace.edit(element, {
    minLines: 10,
    // There must be room below it for the variables.
    maxLines: Math.max(10, Math.round(innerHeight / 50)),
    fontSize: "0.85em",
    showPrintMargin: false,
    showFoldWidgets: false,
    highlightActiveLine: false,
    enableKeyboardAccessibility: true,
    textInputAriaLabel: "Your program",
  });
  // The colours are in editor.css, so that they follow the book's theme.
  editor.setTheme(/** @type {any} */ ({ cssClass: "ace-book", cssText: "" }));
  editor.renderer.setScrollMargin(6, 6, 0, 0);
  for (const [keys, exec] of Object.entries(shortcuts)) {
    editor.commands.addCommand({ name: keys, bindKey: { win: `Ctrl-${keys}`, mac: `Cmd-${keys}` }, exec });
  }
  // These would fetch parts of Ace that the book does not have. The browser's own Find works instead.
  ["find", "replace", "showSettingsMenu", "openCommandPalette", "gotoline"].forEach((name) =>
    editor.commands.removeCommand(name),
  );

  /** @type {Map<string, number>} */
  const markers = new Map();

  /**
   * Marks one line in a style, or none.
   * @param {"error" | "next" | "done" | "named"} style
   * @param {number | null} line
   */
  function mark(style, line) {
    const place = { row: (line ?? 0) - 1, column: 0 };
    editor.session.removeMarker(markers.get(style) ?? -1);
    if (style === "error") editor.session.setAnnotations(line ? [{ ...place, text: "Error", type: "error" }] : []);
    if (!line) return;
    markers.set(style, editor.session.addMarker(new ace.Range(line - 1, 0, line - 1, 1), `line-${style}`, "fullLine"));
    if (style !== "done") editor.renderer.scrollCursorIntoView(place, 0.3);
  }

  // One keystroke can be several changes, such as a deletion and an insertion. Only their result is a draft.
  let isDue = false;
  editor.on("change", () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      onEdit();
    });
  });

  return {
    element,
    mark,
    text: () => editor.getValue(),
    /**
     * Starts afresh, so that Undo cannot bring another language's text here.
     * @param {string} text
     * @param {string} language
     */
    load(text, language) {
      const session = ace.createEditSession(text, /** @type {any} */ (`ace/mode/${ACE_MODES[language]}`));
      session.setOptions({ tabSize: language === "pas" ? 2 : 4, newLineMode: "unix", useWorker: false, wrap: true });
      markers.clear();
      editor.setSession(session);
      editor.navigateFileEnd();
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof codeBox>>} CodeBox */
