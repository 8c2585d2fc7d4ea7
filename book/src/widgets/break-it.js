// Break it: find an input on which a plausible solution gives the wrong answer.
/* exported mountBreakIt */

/**
 * @param {HTMLElement} root
 * @param {Recording} recording
 */
function mountBreakIt(root, recording) {
  const { mistakes } = recording;
  const options = mistakes.map((_, index) => make("option", {}, `${index + 1} of ${mistakes.length}`));
  const list = make("select", { onchange: showMistake }, ...options);
  const panels = mistakes[0].listings.map((listing) => make("pre", { tabIndex: 0 }, drawCode(listing)));
  const tabs = make("div.listing.tabs", {}, ...panels);
  addTabs(tabs);
  const result = make("div.result", { role: "status" });
  const folds = make("div.folds");
  const chooser = inputChooser(recording, host ? recording.examples : recording.trials, {
    action: "Try it",
    startsEmpty: true,
    onRun: judge,
    onRefusal: () => result.replaceChildren(),
  });

  function showMistake() {
    const mistake = mistakes[list.selectedIndex];
    mistake.listings.forEach((listing, index) => panels[index].replaceChildren(drawCode(listing)));
    chooser.unpick();
    result.replaceChildren();
    folds.replaceChildren(...drawFolds(mistake));
  }

  /** @param {Trial} run */
  function judge(run) {
    const mistake = mistakes[list.selectedIndex];
    const { broken } = run.mistakes[mistake.name];
    const verdict = broken
      ? make("p.verdict.right", {}, `You broke it. ${compareLengths(run, recording, mistake)}`)
      : make("p.verdict.wrong", {}, "It survives: on this input its answer is right. Try another.");
    // With a host, the input is already in the box above.
    result.replaceChildren(verdict, drawOutputs(run, mistake, { withInput: !host }));
    result.scrollIntoView({ block: "nearest" });
    if (broken) options[list.selectedIndex].textContent = `${list.selectedIndex + 1} of ${mistakes.length} ✓`;
  }

  const task = "This is the fast solution with one thing changed. Find an input that it gets wrong.";
  root.append(
    titleBar(root, "Break it"),
    make("div.row", {}, labelled("Wrong solution", list), make("p.task", {}, task)),
    make("div.bench", {}, tabs, make("div.attempt", {}, chooser.element, result, folds)),
  );
  showMistake();
}

/** @param {{ language: string, code: string }} listing */
function drawCode({ language, code }) {
  const element = make(`code.language-${language}`, {}, code);
  hljs.highlightBlock(element);
  return element;
}

/**
 * @param {Trial} found
 * @param {Recording} recording
 * @param {Mistake} mistake
 */
function compareLengths(found, { leastN }, { smallest }) {
  const [size, known] = [found, smallest].map(({ elements, queries = [] }) => elements.length + queries.length);
  const [yours, enough] = [found, smallest].map(nameSizes);
  if (size > known) return `A shorter input does it too: yours has ${yours}, and ${enough} is enough.`;
  const isLeast = size === leastN + (found.queries ? 1 : 0);
  return isLeast ? "No shorter input is allowed." : "No shorter input turned up in a search of the small ones.";
}

/** @param {Trial} trial */
function nameSizes({ elements, queries }) {
  return `n = ${elements.length}${queries ? `, q = ${queries.length}` : ""}`;
}

/** @param {Mistake} mistake */
function drawFolds(mistake) {
  const { smallest } = mistake;
  const size = smallest.queries ? `with ${nameSizes(smallest)}` : `of ${counted(smallest.elements.length, "element")}`;
  const hint = `${mistake.explanation} An input ${size} can show it.`;
  const section = make("a", { href: `#${mistake.name}` }, mistake.name);
  return [
    make("details", {}, make("summary", {}, "Hint"), make("p", {}, hint)),
    make(
      "details",
      {},
      make("summary", {}, "Answer"),
      drawOutputs(smallest, mistake, { withInput: true }),
      make("p", {}, "The chapter takes this mistake apart under ", section, "."),
    ),
  ];
}

/**
 * Both outputs, with the places where they differ marked.
 * @param {Trial} run
 * @param {Mistake} mistake
 * @param {{ withInput: boolean }} options
 */
function drawOutputs(run, { name }, { withInput }) {
  const [right, actual] = [run.output, run.mistakes[name].output].map((output) => output.trim().split(/\s+/));
  const marked = actual.map((word, index) => make(word === right[index] ? "span" : "span.differs", {}, word));
  return make(
    "dl.facts",
    {},
    ...(withInput ? [make("dt.caption", {}, "Input"), make("dd.output", {}, oneLine(run.input))] : []),
    make("dt.caption", {}, "Right answer"),
    make("dd.output.expected", {}, ...right.map((word) => make("span", {}, word))),
    make("dt.caption", {}, "It prints"),
    make("dd.output.actual", {}, ...marked),
  );
}
