// What came of Prove.
/* exported proofView */

/** Only a program that is shown to be wrong is drawn as wrong. */
const PROOF_BANNERS = /** @type {const} */ ({
  proved: "p.verdict.right",
  "not-shown-linear": "p.verdict",
  wrong: "p.verdict.wrong",
  "not-proved": "p.verdict",
  "outside-the-subset": "p.verdict",
});

/**
 * @param {Proof} proof
 * @param {HTMLElement[]} offers What can be done with its counterexample.
 * @param {CodeBox} code
 */
function proofView({ ending, headline, paragraphs, line, loops, refusals }, offers, code) {
  const style = ending === "wrong" ? "error" : "named";
  /** @type {HTMLElement[]} */
  const lineButtons = [];

  /** @param {number} line */
  function lineButton(line) {
    const show = button(`Show line ${line}`, () => {
      if (show.ariaDisabled === "true") return;
      code.mark(style, line);
      code.element.scrollIntoView({ block: "nearest" });
    });
    lineButtons.push(show);
    return show;
  }

  /** @param {Proof["loops"][number]} loop */
  function drawLoop({ line, heading, points, legend }) {
    const top = make("div.row.controls", {}, make("b", {}, ...withCode(heading)), lineButton(line));
    const list = make("ul", {}, ...points.map((point) => make("li", {}, ...withCode(point))));
    return make("div.loop", {}, top, list, legend && make("p", {}, ...withCode(legend)));
  }

  /** @param {Proof["refusals"][number]} refusal */
  function drawRefusedLine({ line, reason }) {
    return make("div.refused-line", {}, lineButton(line), make("p", {}, ...withCode(reason)));
  }

  const banner = make(PROOF_BANNERS[ending], {}, make("b", {}, `${headline[0].toUpperCase()}${headline.slice(1)}.`));
  const outdated = make("p.reading", { hidden: true }, "This is about your program as it was before you edited it.");
  const [meaning, ...smallPrint] = paragraphs.map((text) => make("p", {}, ...withCode(text)));
  const choices = [...(line ? [lineButton(line)] : []), ...offers];
  const element = make("div.proof", {}, outdated, banner, meaning);
  if (choices.length > 0) element.append(make("div.row", {}, ...choices));
  element.append(...loops.map(drawLoop), ...refusals.map(drawRefusedLine), ...smallPrint);
  if (ending !== "wrong") {
    element.append(make("p.note", {}, make("a", { href: "machine-proof.html" }, "How the machine proof works")));
  }

  return {
    element,
    markFirstLine: () => code.mark(style, line ?? [...loops, ...refusals].at(0)?.line ?? null),
    /** A proof, and the numbers of its lines, belong to one text of the program. @param {boolean} isOutdated */
    setOutdated(isOutdated) {
      outdated.hidden = !isOutdated;
      lineButtons.forEach((show) => (show.ariaDisabled = String(isOutdated)));
    },
  };
}
