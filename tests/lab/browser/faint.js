// Finds text that is hard to read.

const THEMES = ["light", "rust", "coal", "navy", "ayu"];

/** Runs in the page: each kind of text, shown or folded away, whose contrast is under WCAG's 4.5:1. */
function faintText() {
  for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
  const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });

  function luminanceAfterPainting(colour, opacity = 1) {
    Object.assign(pixel, { fillStyle: colour, globalAlpha: opacity }).fillRect(0, 0, 1, 1);
    const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...pixel.getImageData(0, 0, 1, 1).data].map((byte) => linear(byte / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  /** The fills of the bars that a picture's label stands on. */
  function barsBehind(label) {
    const [x, y] = ["x", "y"].map((name) => Number(label.getAttribute(name)));
    const bars = [...label.ownerSVGElement.querySelectorAll("rect")];
    const fills = bars.filter((bar) => bar.isPointInFill(new DOMPoint(x, y))).map((bar) => getComputedStyle(bar).fill);
    return fills.filter((fill) => fill !== "none");
  }

  const kinds = new Map();
  const layersUnder = new Map();
  function collect(element, layers, opacity) {
    if (element.matches('script, style, noscript, template, option[hidden], [aria-disabled="true"]')) return;
    const style = getComputedStyle(element);
    if (element.matches(".bar > .value")) layers = layersUnder.get(element.parentElement); // It floats above its bar.
    layersUnder.set(element, layers);
    if (style.backgroundColor !== "rgba(0, 0, 0, 0)") layers = [...layers, style.backgroundColor];
    opacity *= Number(style.opacity) || 1; // What is invisible now will fade in.
    if ([...element.childNodes].some((node) => node instanceof Text && node.data.trim())) {
      const drawn = element instanceof SVGElement;
      const kind = drawn ? [[...layers, ...barsBehind(element)], style.fill, opacity] : [layers, style.color, opacity];
      kinds.set(JSON.stringify(kind), element);
    }
    for (const child of element.children) collect(child, layers, opacity);
  }
  collect(document.body, [getComputedStyle(document.documentElement).backgroundColor], 1);

  return [...kinds].flatMap(([kind, element]) => {
    const [layers, colour, opacity] = JSON.parse(kind);
    const paper = layers.map((layer) => luminanceAfterPainting(layer)).at(-1);
    const ink = luminanceAfterPainting(colour, opacity);
    const ratio = (Math.max(paper, ink) + 0.05) / (Math.min(paper, ink) + 0.05);
    const name = `<${element.localName} ${element.classList}> ${element.textContent.trim().slice(0, 20)}`;
    return ratio < 4.5 ? [`${ratio.toFixed(2)} for ${name}`] : [];
  });
}

export async function faintInAnyTheme(page) {
  const faults = [];
  for (const theme of THEMES) {
    await page.evaluate((id) => document.getElementById(id).click(), `mdbook-theme-${theme}`);
    // The theme's colours for code are fetched anew.
    await page.waitForFunction(() =>
      [...document.querySelectorAll("link[rel=stylesheet]")].every((link) => link.disabled || link.sheet),
    );
    faults.push(...(await page.evaluate(faintText)).map((fault) => `${theme}: ${fault}`));
  }
  return faults;
}
