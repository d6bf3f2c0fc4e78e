// A search, step by step: the node at hand, OPEN, CLOSED and the tree.
import { make, number } from './dom.js';
import { player } from './player.js';
import { drawTree } from './tree.js';

/** @typedef {import('./api.js').TraceNode} TraceNode */

const ROWS_SHOWN = 7;
/** @type {Record<string, string>} */
const VERBS = { start: 'Start at', expand: 'Expand', reopen: 'Expand again, at a lower g:', discard: 'Discard the duplicate',
  prune: 'Cut off', goal: 'Reach the goal' };

/**
 * @param {import('./api.js').Puzzle} puzzle
 * @param {import('./api.js').Answer} answer
 * @param {import('./api.js').Trace} trace
 * @param {() => number} width of the view, in pixels
 * @returns {HTMLElement}
 */
export function searchView(puzzle, answer, trace, width) {
  const frame = make('div');
  const reweighs = trace.limit_name === 'weight', hasF = trace.nodes[0].f !== null;

  /** @type {(index: number) => void} */
  function show(index) {
    const step = trace.steps[index], node = trace.nodes[step.node];
    /** @type {(span: number[] | null) => boolean} */
    const covers = (span) => span !== null && span[0] <= index && index < span[1];
    /** @type {(one: TraceNode) => number | null} */
    const fOf = (one) => (reweighs ? (one.g ?? 0) + (step.limit ?? 1) * (one.h ?? 0) : one.f);
    const nodes = trace.nodes.filter((one) => one.made <= index && (reweighs || trace.steps[one.made].iteration === step.iteration));
    const open = nodes.filter((one) => covers(one.open)).sort((a, b) => (reweighs && (fOf(a) ?? 0) - (fOf(b) ?? 0)) || a.rank - b.rank);
    const closed = nodes.filter((one) => covers(one.closed)).sort((a, b) => (b.closed?.[0] ?? 0) - (a.closed?.[0] ?? 0));
    const path = [node];
    while (path[0].parent !== null) path.unshift(trace.nodes[path[0].parent]);

    /** @type {(name: string, order: string, rows: TraceNode[], isFresh: (one: TraceNode) => boolean) => HTMLElement} */
    const table = (name, order, rows, isFresh) => make('table', { class: name.toLowerCase() },
      make('caption', {}, `${name}: ${number(rows.length)} `, make('span', {}, order)),
      make('tr', {}, ...['State', 'g', 'h', 'f'].map((title) => make('th', {}, title))),
      ...rows.slice(0, ROWS_SHOWN).map((one) => make('tr', { class: isFresh(one) && 'fresh' },
        ...[one.state, ...[one.g, one.h, fOf(one)].map(number)].map((cell) => make('td', {}, cell)))),
      rows.length > ROWS_SHOWN && make('tr', {}, make('td', { class: 'faint' }, `and ${number(rows.length - ROWS_SHOWN)} more`)));

    const figures = Object.entries({ g: node.g, h: node.h, f: fOf(node) }).filter(([, value]) => value !== null);
    const made = step.successors.length;
    /** @type {(some: TraceNode[]) => string[]} */
    const states = (some) => some.map((one) => one.state);
    frame.replaceChildren(
      make('div', { class: 'scene' }, puzzle.picture(answer, states(path), { open: states(open), closed: states(closed) }),
        make('p', { class: 'action' }, make('b', {}, `${VERBS[step.action]} ${node.state}`), make('br'),
          figures.map(([name, value]) => `${name}\u00a0=\u00a0${number(value)}`).join(', '), make('br'),
          made > 0 && `${made} successor${made === 1 ? '' : 's'}. `,
          step.limit !== null && `Iteration ${step.iteration}, ${trace.limit_name} ${number(step.limit)}.`)),
      make('div', { class: 'lists' },
        table('OPEN', trace.order, open, (one) => one.open?.[0] === index),
        table('CLOSED', 'newest first', closed, (one) => one === node)),
      drawTree(nodes, path, (one) => (covers(one.open) ? 'open' : covers(one.closed) ? 'closed' : ''), (one) => (hasF ? fOf(one) : one.g), width()));
  }

  return make('div', { class: 'search' }, make('h3', {}, 'Search'), player('step', trace.steps.length - 1, show), frame,
    make('p', { class: 'faint' }, `The tree, with ${hasF ? 'f' : 'g'} where there is room.`,
      ...[['open', 'OPEN'], ['closed', 'CLOSED'], ['path', 'the path to this node']].flatMap(([look, name]) => [make('span', { class: `key ${look}` }), name]),
      trace.truncated && `. These are the first ${number(trace.steps.length - 1)} steps; the counts above are of the whole search.`));
}
