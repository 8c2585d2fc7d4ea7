// The pupil's own curve, on the chapter's chart.
/* exported drawCurve */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, `${value}`));
  element.append(...children);
  return element;
}

/**
 * Replaces any curve that the chart was given before.
 * @param {SVGSVGElement} chart
 * @param {Curve} curve
 */
function plotOn(chart, { points, measured }) {
  const [leastN, least, left, bottom, mostN, most, right, top] = (chart.dataset.corners ?? "").split(" ").map(Number);
  const pixels = points.map(([n, operations]) => [
    left + ((right - left) * Math.log(n / leastN)) / Math.log(mostN / leastN),
    bottom + ((top - bottom) * Math.log(operations / least)) / Math.log(most / least),
  ]);
  const grid = { x: left, y: top, width: right - left + 5, height: bottom - top };
  const clipped = makeSvg(
    "svg",
    { ...grid, viewBox: Object.values(grid).join(" ") },
    makeSvg("polyline", { points: pixels.slice(0, measured).join(" ") }),
    makeSvg("polyline", { points: pixels.slice(measured - 1).join(" "), "stroke-dasharray": "10 7" }),
    ...pixels.slice(0, measured).map(([cx, cy]) => makeSvg("circle", { cx, cy, r: 4 })),
  );
  chart.querySelector(".yours")?.remove();
  const labels = [...chart.querySelectorAll("text")].filter((text) => Number(text.getAttribute("x")) > right);
  const end = Math.max(top, pixels[pixels.length - 1][1]);
  const isFree = (/** @type {number} */ y) => labels.every((text) => Math.abs(Number(text.getAttribute("y")) - y) > 16);
  const y = [0, -6, 6, -12, 12, -18, 18].map((shift) => end + shift).find(isFree) ?? end;
  const label = makeSvg("text", { x: right + 8, y, dy: "0.5ex" }, "yours");
  chart.append(makeSvg("g", { class: "yours" }, clipped, label));
}

/**
 * A copy of the chapter's chart with the curve on it. The chapter's own gets it too, if that is the same problem's.
 * @param {Curve} curve
 * @param {boolean} isExercise
 */
function drawCurve(curve, isExercise) {
  const original = /** @type {SVGSVGElement} */ (document.querySelector("main > figure.race > svg"));
  if (curve.measured === 0) return make("p.note", {}, "It is too quick to be timed, so it has no curve on the chart.");
  const copy = /** @type {SVGSVGElement} */ (original.cloneNode(true));
  (isExercise ? [copy] : [copy, original]).forEach((chart) => plotOn(chart, curve));
  const others = isExercise ? " The other curves are those of the chapter's problem." : "";
  const caption = `Yours is its measured time, with a second drawn as 10⁸ operations.${others}`;
  return make("figure.race", {}, copy, make("figcaption", {}, caption));
}
