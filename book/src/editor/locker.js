// The pupil's drafts and scores. A change stays in the browser's storage until the host has written it.
/* exported openLocker */

const UNSAVED_PREFIX = "linear-lab-unsaved-";
const MILLISECONDS_TO_RETRY = 3000;

/** @param {Change} change */
function keyOf(change) {
  return `${change.task} ${change.kind === "draft" ? change.language : "score"}`;
}

/**
 * One change that does what two do.
 * @param {Change | undefined} first
 * @param {Change} next
 * @returns {Change}
 */
function combined(first, next) {
  if (first?.kind === "score" && next.kind === "score") return first.score > next.score ? first : next;
  if (first?.kind !== "draft" || next.kind !== "draft") return next;
  const unseen = first.text === next.base ? [] : [first.text];
  const keep = [...first.keep.filter((text) => !next.forget.includes(text)), ...unseen, ...next.keep];
  return { ...next, base: first.base, keep, forget: [...first.forget, ...next.forget] };
}

/** The changes that other pages left unsaved, by their keys in the browser's storage. */
function leftBehind() {
  try {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(UNSAVED_PREFIX));
    return entries.map(([key, text]) => ({ key, changes: /** @type {Change[]} */ (JSON.parse(text)) }));
  } catch {
    return [];
  }
}

/** @param {Host} host */
async function openLocker(host) {
  let work = await host.ask("work");
  const ownKey = UNSAVED_PREFIX + Math.random();
  /** What is on its way to the host, and what waits behind that. @type {Map<string, Change>[]} */
  const [sending, waiting] = [new Map(), new Map()];
  /** Why a draft or a score was not saved. @type {Map<string, string>} */
  const troubles = new Map();
  const news = new EventTarget();
  let [isMirrored, isBusy, changesMade] = [true, false, 0];

  /** @param {Change} change */
  const queue = (change) => waiting.set(keyOf(change), combined(waiting.get(keyOf(change)), change));

  const allUnsaved = () => [...sending.values(), ...waiting.values()];

  function announce() {
    const unsaved = allUnsaved();
    try {
      if (unsaved.length > 0) localStorage.setItem(ownKey, JSON.stringify(unsaved));
      else localStorage.removeItem(ownKey);
      isMirrored = true;
    } catch {
      isMirrored = unsaved.length === 0;
    }
    news.dispatchEvent(new Event("change"));
  }

  /** Sends each waiting change once, and again if it has been added to meanwhile. */
  async function send() {
    if (isBusy) return;
    isBusy = true;
    const refused = new Set();
    for (const [key, change] of waiting) {
      if (refused.has(key)) continue;
      waiting.delete(key);
      sending.set(key, change);
      try {
        work = await host.ask("change", change);
        troubles.delete(key);
      } catch (error) {
        const later = waiting.get(key);
        waiting.set(key, later ? combined(change, later) : change);
        troubles.set(key, /** @type {Error} */ (error).message);
        refused.add(key);
      }
      sending.delete(key);
      announce();
    }
    isBusy = false;
  }

  /** Takes in what other tabs have saved. A reply that a change has overtaken would bring an old text back. */
  async function refresh() {
    const before = changesMade;
    const latest = isBusy ? null : await host.ask("work").catch(() => null);
    if (latest && !isBusy && changesMade === before) work = latest;
    announce();
  }

  const adopted = leftBehind();
  adopted.flatMap(({ changes }) => changes).forEach(queue);
  announce();
  if (isMirrored) adopted.forEach(({ key }) => localStorage.removeItem(key));
  await send();

  setInterval(send, MILLISECONDS_TO_RETRY);
  addEventListener("focus", refresh);
  addEventListener("beforeunload", (event) => (troubles.size > 0 || !isMirrored) && event.preventDefault());

  /** @param {string} key */
  function unsaved(key) {
    const [first, next] = [sending.get(key), waiting.get(key)];
    return next ? combined(first, next) : first;
  }

  return {
    /** @param {() => void} listener */
    watch: (listener) => news.addEventListener("change", listener),
    /** @param {Change[]} changes */
    async save(...changes) {
      changesMade += 1;
      changes.forEach(queue);
      announce();
      await send();
    },
    unsaved: allUnsaved,
    /**
     * @param {string} task
     * @param {string} language
     * @returns {Draft & { isSaved: boolean } | undefined}
     */
    draft(task, language) {
      const [stored, change] = [work.tasks[task]?.drafts[language], unsaved(`${task} ${language}`)];
      if (change?.kind !== "draft") return stored && { ...stored, isSaved: true };
      const others = [...(stored?.others ?? []).filter((text) => !change.forget.includes(text)), ...change.keep];
      return { text: change.text, others: others.filter((text) => text !== change.text), isSaved: false };
    },
    /** @param {string} task */
    score: (task) => work.tasks[task]?.score ?? null,
    /**
     * The language that a task was last written in, if it has been begun.
     * @param {string} task
     */
    language(task) {
      const change = [...waiting.values()].find((change) => change.kind === "draft" && change.task === task);
      return change?.kind === "draft" ? change.language : (work.tasks[task]?.language ?? null);
    },
    usualLanguage: () => work.language,
    /** @param {string} task */
    trouble: (task) => [...troubles].find(([key]) => key.startsWith(`${task} `))?.[1],
  };
}

/** @typedef {Awaited<ReturnType<typeof openLocker>>} Locker */
