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
  const listing = make("div.listing");
  const result = make("div.result", { role: "status" });
  const attempt = make("div");
  const folds = make("div");

  const onRefusal = () => result.replaceChildren();

  function showMistake() {
    const mistake = mistakes[list.selectedIndex];
    const code = make("code.language-rust", {}, mistake.code);
    listing.replaceChildren(make("pre", { tabIndex: 0 }, code));
    hljs.highlightBlock(code);
    attempt.replaceChildren(inputChooser(recording, { action: "Try it", startsEmpty: true, onRun: judge, onRefusal }));
    result.replaceChildren();
    folds.replaceChildren(...drawFolds(recording, mistake));
  }

  /** @param {Run} run */
  function judge(run) {
    const mistake = mistakes[list.selectedIndex];
    const { broken } = run.mistakes[mistake.name];
    const verdict = broken
      ? make("p.verdict.right", {}, `You broke it. ${compareLengths(run, recording, mistake)}`)
      : make("p.verdict.wrong", {}, "It survives: on this input its answer is right. Try another.");
    result.replaceChildren(verdict, drawOutputs(run, mistake));
    if (broken) options[list.selectedIndex].textContent = `${list.selectedIndex + 1} of ${mistakes.length} ✓`;
  }

  const task = "This is the fast solution with one thing changed. Find an input that it gets wrong.";
  root.append(
    titleBar(root, "Break it"),
    make("div.row", {}, labelled("Wrong solution", list), make("p.task", {}, task)),
    listing,
    attempt,
    result,
    folds,
  );
  showMistake();
}

/**
 * @param {Run} found
 * @param {Recording} recording
 * @param {Mistake} mistake
 */
function compareLengths(found, { examples, leastN }, { smallest }) {
  const [n, known] = [found, examples[smallest]].map(({ elements }) => elements.length);
  if (n > known) return `A shorter input does it too: yours has n = ${n}, and n = ${known} is enough.`;
  return n === leastN ? "No shorter input is allowed." : "No shorter input turned up in a search of the small ones.";
}

/**
 * @param {Recording} recording
 * @param {Mistake} mistake
 */
function drawFolds({ examples }, mistake) {
  const smallest = examples[mistake.smallest];
  const hint = `${mistake.explanation} An input of ${counted(smallest.elements.length, "element")} can show it.`;
  const section = make("a", { href: `#${mistake.name}` }, mistake.name);
  return [
    make("details", {}, make("summary", {}, "Hint"), make("p", {}, hint)),
    make(
      "details",
      {},
      make("summary", {}, "Answer"),
      drawOutputs(smallest, mistake),
      make("p", {}, "The chapter takes this mistake apart under ", section, "."),
    ),
  ];
}

/**
 * The input and both outputs, with the places where they differ marked.
 * @param {Run} run
 * @param {Mistake} mistake
 */
function drawOutputs(run, { name }) {
  const [right, actual] = [run.output, run.mistakes[name].output].map((output) => output.trim().split(/\s+/));
  const marked = actual.map((word, index) => make(word === right[index] ? "span" : "span.differs", {}, word));
  return make(
    "dl.facts",
    {},
    make("dt.caption", {}, "Input"),
    make("dd.output", {}, oneLine(run.input)),
    make("dt.caption", {}, "Right answer"),
    make("dd.output.expected", {}, ...right.map((word) => make("span", {}, word))),
    make("dt.caption", {}, "It prints"),
    make("dd.output.actual", {}, ...marked),
  );
}
