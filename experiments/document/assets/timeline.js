// Draws small charts that share one row of points, from the JSON in the element `.timeline`.
// A point's link is `url` followed by its name. A chart is drawn only while it is on the screen.
export {};

/** @typedef {{title: string, unit: string, values: (number | null)[], steps: Record<number, string[]>}} Chart
 *  A step, under the index of its point, is a class of the style sheet and a word. */
/** @typedef {{chart: Chart, svg: Element, cursor?: Element, pressed?: {index: number, x: number}}} View */

const root = document.getElementsByClassName("timeline")[0];
/** @type {{help: string, url: string?, points: [string, string?, string?][], groups: {title: string, charts: Chart[]}[]}}
 *  A point is a name, a date and a subject. */
const data = JSON.parse(root.children[0].textContent ?? "");
const WIDTH = 440, HEIGHT = 150, LEFT = 70, RIGHT = WIDTH - 10, TOP = 10, BOTTOM = HEIGHT - 24;
/** @type {Record<string, [number, string][]>} */
const SCALES = {
  seconds: [[1e-9, " ns"], [1e-6, " µs"], [1e-3, " ms"], [1, " s"]],
  bytes: [[1, " B"], [2 ** 10, " KiB"], [2 ** 20, " MiB"], [2 ** 30, " GiB"]],
  "": [[1, ""], [1e6, " M"], [1e9, " G"]],
};
/** @type {Set<View>} */
const visible = new Set();
let first = 0, last = data.points.length - 1, pinned = false;

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
function add(parent, tag, attributes = {}, text = "") {
  const inSvg = tag === "svg" || parent instanceof SVGElement;
  const element = inSvg ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return parent.appendChild(element);
}

/** @param {number} value @param {string} unit */
function scaleFor(value, unit) {
  return SCALES[unit].filter(([least]) => least <= Math.abs(value)).pop() ?? SCALES[unit][0];
}

/** @param {number} value @param {string} unit */
function rounded(value, unit) {
  const [size, name] = scaleFor(value, unit);
  return (value / size).toLocaleString("en", {maximumSignificantDigits: 3}) + name;
}

/** The multiples of a round step from `low` to `high`, all labelled in one unit.
 * @param {number} low @param {number} high @param {string} unit @param {number} leastStep */
function ticks(low, high, unit, leastStep) {
  const [size, name] = scaleFor(Math.max(-low, high), unit);
  const rough = Math.max((high - low) / 5, leastStep) / size, power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find(lead => lead * power >= rough) ?? 10), found = [];
  for (let i = Math.ceil(low / size / step - 1e-9); i <= high / size / step + 1e-9; i++)
    found.push({value: i * step * size, label: (i * step || 0).toLocaleString("en", {maximumSignificantDigits: 6}) + name});
  return found;
}

/** @param {number} index */
function xOf(index) {
  return first === last ? (LEFT + RIGHT) / 2 : LEFT + (RIGHT - LEFT) * (index - first) / (last - first);
}

/** @param {View} view */
function draw(view) {
  const {svg, chart: {values, steps, unit}} = view;
  const shown = values.slice(first, last + 1).flatMap(value => value ?? []).sort((a, b) => a - b);
  const least = shown[0], most = shown[shown.length - 1];
  const span = Math.max(most - least, 0.1 * Math.abs(most)) || 1; // at least a tenth, so that small noise looks small
  const low = Math.max((least + most - span) / 2, Math.min(least, 0));
  const yOf = (/** @type {number} */ value) => BOTTOM - (BOTTOM - TOP) * (value - low) / span;
  svg.replaceChildren();
  const whole = unit !== "seconds" && shown.every(Number.isInteger);
  for (const {value, label} of shown.length ? ticks(low, low + span, unit, whole ? 1 : 0) : []) {
    add(svg, "path", {class: "grid", d: `M${LEFT} ${yOf(value)}H${RIGHT}`});
    add(svg, "text", {x: LEFT - 8, y: yOf(value) + 4, "text-anchor": "end"}, label);
  }
  for (const index of new Set([first, last])) {
    const [name, date] = data.points[index], anchor = index === first ? "start" : "end";
    add(svg, "text", {x: xOf(index), y: HEIGHT - 5, "text-anchor": anchor}, `${date?.slice(0, 10) ?? ""} ${name.slice(0, 7)}`);
  }
  let line = "", dots = "";
  for (let index = first; index <= last; index++) {
    const value = values[index];
    if (steps[index]) add(svg, "path", {class: `step ${steps[index][0]}`, d: `M${xOf(index)} ${TOP}V${BOTTOM}`});
    if (value === null) continue;
    const place = `${xOf(index).toFixed(1)} ${yOf(value).toFixed(1)}`;
    line += line && values[index - 1] !== null ? `L${place}` : `M${place}h0`;
    dots += shown.length < 80 ? `M${place}h0` : "";
  }
  add(svg, "path", {class: "line", d: line});
  add(svg, "path", {class: "dots", d: dots});
  view.cursor = add(svg, "path", {class: "cursor"});
}

/** A step within a few pixels is taken, since one pixel may hold many points.
 * @param {View} view @param {MouseEvent} event */
function indexAt({svg, chart}, event) {
  const box = svg.getBoundingClientRect(), x = (event.clientX - box.left) * WIDTH / box.width;
  const nearest = Math.min(last, Math.max(first, Math.round(first + (last - first) * (x - LEFT) / (RIGHT - LEFT))));
  const distance = (/** @type {number} */ index) => Math.abs(xOf(index) - x);
  const near = Object.keys(chart.steps).map(Number).filter(index => index >= first && index <= last && distance(index) < 3);
  return near.sort((a, b) => distance(a) - distance(b))[0] ?? nearest;
}

/** @param {View} view @param {MouseEvent} event */
function show(view, event) {
  const index = indexAt(view, event), [name, date, subject] = data.points[index];
  const {values, steps, unit, title} = view.chart, value = values[index], from = view.pressed?.index ?? index;
  for (const {cursor} of visible) cursor?.setAttribute("d", `M${xOf(from)} ${TOP}V${BOTTOM}H${xOf(index)}V${TOP}z`);
  tip.replaceChildren();
  add(tip, "b", {}, subject ?? "");
  const commit = add(tip, "div");
  add(commit, "a", data.url ? {href: data.url + name} : {}, name.slice(0, 12));
  commit.append(" " + (date?.slice(0, 16).replace("T", " ") ?? ""));
  const figure = add(tip, "div", {}, `${title}: ${value === null ? "–" : unit ? rounded(value, unit) : value.toLocaleString("en")} `);
  if (steps[index]) add(figure, "b", {class: steps[index][0]}, steps[index][1]);
  tip.style.display = "block";
  tip.style.left = `${Math.max(0, Math.min(event.pageX + 14, document.documentElement.clientWidth - tip.clientWidth - 8))}px`;
  tip.style.top = `${event.pageY + 14}px`;
}

/** @param {number} from @param {number} to */
function zoom(from, to) {
  first = Math.min(from, to);
  last = Math.max(from, to);
  pinned = false;
  tip.style.display = "";
  visible.forEach(draw);
}

/** @param {Element} parent @param {Chart} chart */
function addChart(parent, chart) {
  const figure = add(parent, "figure");
  add(figure, "figcaption", {}, chart.title);
  const svg = add(figure, "svg", {viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": chart.title});
  /** @type {View} */
  const view = {chart, svg};
  svg.ondblclick = () => zoom(0, data.points.length - 1);
  svg.onpointerdown = event => view.pressed = {index: indexAt(view, event), x: event.clientX};
  svg.onpointermove = event => {
    if (!pinned || view.pressed) show(view, event);
  };
  svg.onpointerleave = () => {
    view.pressed = undefined;
    if (!pinned) tip.style.display = "";
  };
  svg.onpointerup = event => {
    const {pressed} = view, to = indexAt(view, event);
    view.pressed = undefined;
    if (pressed && pressed.index !== to && Math.abs(event.clientX - pressed.x) > 6) return zoom(pressed.index, to);
    pinned = !pinned;
    show(view, event);
  };
  new IntersectionObserver(changes => {
    visible.delete(view);
    if (!changes[changes.length - 1].isIntersecting) return;
    visible.add(view);
    draw(view);
  }, {rootMargin: "600px"}).observe(svg);
}

add(root, "p", {class: "note"}, data.help);
const tip = add(root, "div", {class: "tip"});
for (const group of data.groups) {
  add(root, "h2", {}, group.title);
  const grid = add(root, "div", {class: "charts"});
  for (const chart of group.charts) addChart(grid, chart);
}
