// The part of an editor that runs the program: its input, the buttons, and what comes of them.
/* exported benchView */

/** The stepper takes the page's problem, and no exercise. @param {string} task */
const stepperFor = (task) => document.querySelector(`[data-widget="stepper"][data-problem="${task}"]`);

/**
 * @param {string} task
 * @param {string} sample
 * @param {CodeBox} code
 * @param {{ host: Host, language: () => string, onScore: (score: number) => void }} editor
 */
function benchView(task, sample, code, { host, language, onScore }) {
  const input = make("textarea", { value: sample.trimEnd(), rows: 2, spellcheck: false, autocapitalize: "off" });
  const run = button("Run", () => start("run"));
  const step = button("Step through", () => start("step"));
  const check = button("Check", () => start("check"));
  const prove = button("Prove", () => start("prove"));
  const invitation = make("p", {}, "Press ", make("b", {}, "Prove"), " to look for a proof that covers every input.");
  if (host.whyNoProof) invitation.replaceChildren(...withCode(host.whyNoProof));
  const stop = button("Stop", () => job?.abort());
  const doing = make("span.note");
  const bar = make("progress", { ariaLabel: "Progress" });
  const progress = make("span.row.progress", { hidden: true }, bar, doing);
  const result = make("div.result", { role: "status" });
  const walk = make("div", { hidden: true });
  /** @type {AbortController | null} */
  let job = null;
  /** The last check that earned the offer of a proof. @type {Job | null} */
  let passed = null;
  /** @type {{ request: Job, view: ReturnType<typeof proofView> } | null} */
  let lastProof = null;

  /** @param {Job} request */
  const isCurrent = (request) => request.source === code.text() && request.language === language();

  /** @param {AbortController | null} current */
  function setJob(current) {
    job = current;
    stop.ariaDisabled = String(!job);
    result.ariaBusy = String(Boolean(job));
    progress.hidden = !job;
  }

  /** Lines and steps belong to one text of the program. */
  function forgetLines() {
    /** @type {const} */ (["error", "next", "done", "named"]).forEach((style) => code.mark(style, null));
    walk.replaceChildren();
    walk.hidden = true;
  }

  /** So do a proof, and the offer of one. */
  function followProof() {
    invitation.hidden = !passed || !isCurrent(passed);
    prove.hidden = invitation.hidden || Boolean(host.whyNoProof);
    lastProof?.view.setOutdated(!isCurrent(lastProof.request));
  }

  /** @param {Job["action"]} action */
  async function start(action) {
    job?.abort();
    const mine = new AbortController();
    const request = { task, language: language(), source: code.text(), action, input: input.value };
    setJob(mine);
    forgetLines();
    showProgress({ doing: "starting", share: null });
    result.replaceChildren();
    let failure = "the program was stopped before there was an answer";
    try {
      await host.runJob(request, mine.signal, (event) => {
        if (mine.signal.aborted) return;
        failure = event.error ?? (event.outcome || event.proof ? "" : failure);
        show(event, request);
      });
    } catch (error) {
      failure = /** @type {Error} */ (error).message;
    }
    if (job !== mine) return;
    setJob(null);
    if (mine.signal.aborted) result.append(make("p.note", {}, "Stopped."));
    else if (failure) result.append(drawRefusal(action === "prove" ? "No proof" : "Not run", failure));
  }

  /** @param {NonNullable<JobEvent["progress"]>} state */
  function showProgress(state) {
    doing.textContent = `${state.doing}…`;
    if (state.share === null) bar.removeAttribute("value");
    else bar.value = state.share;
  }

  /**
   * @param {JobEvent} event
   * @param {Job} request
   */
  function show(event, request) {
    const isUnedited = isCurrent(request);
    if (event.progress) showProgress(event.progress);
    if (event.found) result.replaceChildren(...drawFound(event.found));
    if (event.curve) result.append(drawCurve(event.curve, !stepperFor(task)));
    if (event.outcome) {
      const { counterexample, line, score, offersProof } = event.outcome;
      const offers = counterexample ? offersFor(counterexample, [request.language === "py" ? "step" : "run"]) : [];
      result.replaceChildren(...drawOutcome(event.outcome, offers));
      if (offersProof) result.append(invitation);
      if (request.action === "check") passed = offersProof ? request : null;
      followProof();
      if (isUnedited) code.mark("error", line);
      if (score !== null) onScore(score);
      if (request.action !== "step" && shareInView(code.element) > 0) result.scrollIntoView({ block: "nearest" });
    }
    if (event.proof) showProof(event.proof, request);
    if (event.walk && isUnedited) {
      const view = walkView(event.walk, code);
      walk.replaceChildren(view.element);
      walk.hidden = false;
      code.element.scrollIntoView();
      view.focus();
    }
  }

  /**
   * @param {Proof} proof
   * @param {Job} request
   */
  function showProof(proof, request) {
    const { input: failing, canBeStepped } = proof.counterexample ?? {};
    const offers = failing ? offersFor(failing, canBeStepped ? ["run", "step"] : ["run"], canBeStepped) : [];
    const view = proofView(proof, offers, code);
    lastProof = { request, view };
    followProof();
    result.replaceChildren(view.element);
    if (isCurrent(request)) view.markFirstLine();
    if (shareInView(code.element) > 0) result.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {string} counterexample
   * @param {("run" | "step")[]} actions
   * @param {boolean} isShort Enough for the chapter's stepper.
   */
  function offersFor(counterexample, actions, isShort = true) {
    /** @param {"run" | "step"} action */
    const offer = (action) =>
      button(action === "run" ? "Run on it" : "Step through my program on it", () => {
        input.value = counterexample.trimEnd();
        ({ run, step })[action].focus();
        void start(action);
      });
    const stepper = stepperFor(task);
    const toStepper = async () => {
      if (document.fullscreenElement) await document.exitFullscreen();
      stepper?.dispatchEvent(new CustomEvent("offer", { detail: counterexample }));
    };
    const inTheChapter = stepper && isShort ? [button("Open it in the chapter's stepper", toStepper)] : [];
    return [...actions.map(offer), ...inTheChapter];
  }

  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void start("run");
  });
  // A page that is kept for the Back button keeps its connections too.
  addEventListener("pagehide", () => job?.abort());
  [check, prove].forEach((main) => main.classList.add("primary"));
  setJob(null);
  const buttons = make("div.row.controls", {}, run, step, check, prove, stop, progress);
  return {
    elements: [walk, labelled("Input for Run", input), buttons, result],
    start,
    followText() {
      forgetLines();
      followProof();
    },
    followLanguage() {
      step.hidden = language() !== "py";
    },
  };
}
