// Choosing an input: a recorded one anywhere, and the reader's own when there is a host to ask.
/* exported inputChooser, oneLine */

/**
 * An input with its line breaks written as slashes.
 * @param {string} input
 */
function oneLine(input) {
  return input.trim().replaceAll("\n", " / ");
}

/**
 * @template {Trial} Example
 * @param {Recording} recording
 * @param {Example[]} examples
 * @param {object} options
 * @param {string} options.action The label of the button that sends the reader's input.
 * @param {boolean} [options.startsEmpty] Otherwise the first example is chosen.
 * @param {(run: Example | Run) => void} options.onRun
 * @param {() => void} [options.onRefusal]
 */
function inputChooser({ problem, outline, limits }, examples, { action, startsEmpty = false, onRun, onRefusal }) {
  const prompt = make("option", { disabled: true, hidden: true }, "Choose…");
  const options = examples.map(({ input }) => make("option", {}, oneLine(input)));
  const list = make("select", { onchange: () => pick(examples[list.selectedIndex]) }, ...options, prompt);
  const box = make("textarea", { rows: 2, spellcheck: false, autocapitalize: "off", placeholder: outline });
  box.enterKeyHint = "go";
  const reading = make("p.reading", { role: "status" });
  const refusal = make("p.refusal", { role: "alert" });
  const chooser = make("div.chooser");
  // Replies can overtake each other, and only the one to the latest request counts.
  let latest = 0;

  /** @param {Example} example */
  function pick(example) {
    latest += 1;
    box.value = oneLine(example.input);
    show(example);
  }

  /** @param {Example | Run | Error} reply */
  function show(reply) {
    chooser.ariaBusy = "false";
    box.ariaInvalid = String(reply instanceof Error);
    [reading, refusal].forEach((message) => message.replaceChildren());
    if (reply instanceof Error) {
      refusal.append(make("b", {}, "Not run: "), ...withCode(`${reply.message}.`));
      return onRefusal?.();
    }
    const { note, other } = reply.reading ?? {};
    if (note) reading.append(...withCode(note));
    if (other) reading.append(" ", button("Use that", () => retype(other)));
    (options[examples.findIndex(({ input }) => input === reply.input)] ?? prompt).selected = true;
    onRun(reply);
  }

  /** @param {string} text */
  function retype(text) {
    box.value = text;
    submit.focus();
    void send();
  }

  async function send() {
    if (!host) return;
    const mine = ++latest;
    chooser.ariaBusy = "true";
    const reply = await host.runWidget(problem, box.value).catch((/** @type {Error} */ error) => error);
    if (mine !== latest) return;
    show(reply);
    chooser.querySelector(":is(.reading, .refusal):not(:empty)")?.scrollIntoView({ block: "nearest" });
  }

  const submit = button(action, send);
  submit.classList.add("primary");
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void send();
  });

  if (startsEmpty) prompt.selected = true;
  else pick(examples[0]);

  if (host) {
    const shortcut = examples[0].queries ? "" : "You may leave n out. ";
    const form = outline.includes("/") ? `Type \`${outline}\`, where / is a new line. ${shortcut}` : "";
    const typing = make("div.row.typing", {}, labelled("Your input", box), submit);
    const advice = make("p.note", {}, ...withCode(`${form}Limits here: ${limits.join("; ")}.`));
    chooser.append(typing, labelled("Or an example", list), refusal, reading, advice);
  } else {
    const advice = withCode("To type your own input, open the book with `linear-lab book`.");
    chooser.append(labelled("Recorded input", list), make("p.note", {}, ...advice));
  }
  return {
    element: chooser,
    retype,
    /** Lets the same example be chosen again. What was typed stays. */
    unpick: () => void (prompt.selected = true),
  };
}
