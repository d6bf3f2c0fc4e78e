// A picture of a graph, from its canonical text. docs/graphs.md describes that text.
import { line, onPhone, shape } from './dom.js';
import { layOut } from './layout.js';
import { _ } from './words.js';

/** @typedef {{name: string, h?: string, x: number, y: number}} Place */
/** @typedef {{places: Place[], edges: {from: Place, to: Place, cost: string}[], height: number}} Network */

const NODES_MAX = 60, WIDTH = onPhone() ? 360 : 600, MARGIN = 36, RADIUS = 14;
/** @type {Map<string, Network | null>} */
const networks = new Map();

/** @type {(text: string, mark: string) => string[]} */
const split = (text, mark) => text.match(new RegExp(`(?:"[^"]*"|[^"${mark}])+`, 'g')) ?? [];
/** @type {(text: string) => string[]} */
export const namesIn = (text) => split(text, ',').map((name) => name.replace(/^"(.*)"$/s, '$1').replaceAll('""', '"'));

/** @type {(text: string) => Network | null} */
function read(text) {
  /** @type {Map<string, Place>} */
  const named = new Map();
  /** @type {(name: string) => Place} */
  const place = (name) => named.get(name) ?? /** @type {Place} */ (named.set(name, { name, x: NaN, y: NaN }).get(name));
  const edges = [];
  for (const record of split(text, ';').filter((one) => !/^\w+=/.test(one))) {
    const [from, to, cost] = namesIn(record), facts = split(record, ',').slice(1).filter((one) => /^[hxy]=/.test(one));
    const { h, x, y } = Object.fromEntries(facts.map((fact) => fact.split('=')));
    if (to === undefined || facts.length > 0) Object.assign(place(from), { h, x: Number(x), y: -Number(y) });
    else edges.push({ from: place(from), to: place(to), cost });
  }
  const places = [...named.values()];
  if (places.length > NODES_MAX) return null;
  if (places.some(({ x, y }) => Number.isNaN(x + y))) {
    layOut(places.length, edges.map(({ from, to }) => [places.indexOf(from), places.indexOf(to)]))
      .forEach(({ x, y }, i) => Object.assign(places[i], onPhone() ? { x: y, y: x } : { x, y }));
  }
  const height = Math.min(140 + 18 * places.length, 560) * (onPhone() ? 1.3 : 1);
  for (const [axis, length] of /** @type {['x' | 'y', number][]} */ ([['x', WIDTH], ['y', height]])) {
    const values = places.map((one) => one[axis]), least = Math.min(...values), range = Math.max(...values) - least;
    places.forEach((one) => { one[axis] = MARGIN + (range > 0.2 ? (one[axis] - least) / range : 0.5) * (length - 2 * MARGIN); });
  }
  return { places, edges, height };
}

/**
 * @param {string} text
 * @param {Record<string, string>} options
 * @param {string} now the node to ring
 * @param {Map<string, string>} looks the classes of nodes
 * @returns {Element}
 */
export function drawNetwork(text, options, now, looks) {
  const network = networks.get(text) ?? networks.set(text, read(text)).get(text);
  if (!network) return line('faint', _('A graph of more than %s nodes is searched, but not drawn.', NODES_MAX));
  const directed = String(options.directed) === 'true', ends = [options.from, options.to, ...namesIn(String(options.to))].map(String);
  const route = [...looks.keys()].filter((name) => looks.get(name) === 'path');
  /** Parallel edges share a line, which has all their costs.
   * @type {Map<string, Network['edges'][0]>} */
  const lines = new Map();
  for (const edge of network.edges) {
    const names = [edge.from.name, edge.to.name], key = JSON.stringify(directed ? names : names.sort()), earlier = lines.get(key);
    lines.set(key, earlier ? { ...earlier, cost: `${earlier.cost}, ${edge.cost}` } : edge);
  }
  const edges = [...lines.values()].map(({ from, to, cost }) => {
    const length = Math.hypot(to.x - from.x, to.y - from.y), angle = Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI;
    const [a, b] = [route.indexOf(from.name), route.indexOf(to.name)], along = directed ? 0.62 : 0.5;
    return shape('g', { class: Math.min(a, b) >= 0 && (b - a === 1 || (a - b === 1 && !directed)) ? 'route' : '' },
      shape('path', { d: `M0 0H${length - RADIUS}${directed ? 'l-9 -4v8l9 -4' : ''}`, transform: `translate(${from.x} ${from.y}) rotate(${angle})` }),
      shape('text', { class: 'cost', x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along }, cost));
  });
  const nodes = network.places.flatMap(({ name, h, x, y }) => [
    shape('circle', { class: `${looks.get(name) ?? ''}${name === now ? ' now' : ''}`, cx: x, cy: y, r: RADIUS }),
    shape('text', { class: `estimate ${looks.get(name) ?? ''}`, x, y }, h ?? ''),
    shape('text', { class: ends.includes(name) ? 'end' : '', x, y: y - RADIUS - 8 }, name)]);
  return shape('svg', { class: 'network', viewBox: `0 0 ${WIDTH} ${network.height}`, role: 'img', 'aria-label': _('Graph') }, ...edges, ...nodes);
}
