// One configuration, and what it found.
import { ask, causeOf, latestOnly } from './api.js';
import { download, line, make, number } from './dom.js';
import { form } from './form.js';
import { player } from './player.js';
import { searchView } from './search.js';
import { _, N_ } from './words.js';

/** @typedef {import('./api.js').Answer} Answer */
/** @typedef {import('./api.js').Puzzle} Puzzle */

const TRACE_STEPS = 2000, MOVES_SPELLED = 120;
/** @type {Record<string, string>} */
const ENDINGS = { unsolvable: N_('No solution exists.'), 'not-found': N_('This search gave up; a solution may exist.'),
  timeout: N_('Stopped at the time limit.'), 'out-of-memory': N_('Stopped at the memory limit.') };
const FILES = { 'trace.html': N_('Download the table'), 'tree.svg': N_('Download the tree') };

/** @type {(value: number, step: number, units: string[]) => string} */
function scaled(value, step, units) {
  const power = Math.max(0, Math.min(Math.floor(Math.log(value) / Math.log(step)), units.length - 1));
  return `${Number((value / step ** power).toPrecision(3))} ${units[power]}`;
}

/** @type {(answer: Answer) => HTMLElement[]} */
function summary(answer) {
  const solved = answer.bound === 1 ? _('Solved optimally.')
    : answer.bound ? _('Solved within %s times the optimum.', answer.bound) : _('Solved, with no promise of the optimum.');
  const counts = [[_('Cost'), number(answer.cost)], [_('Expanded'), number(answer.expanded)], [_('Generated'), number(answer.generated)],
    [_('Peak OPEN'), number(answer.peak_open)], [_('Memory'), scaled(answer.peak_bytes, 1024, ['B', 'KiB', 'MiB', 'GiB'])],
    [_('Time'), scaled(answer.seconds * 1e6, 1000, ['µs', 'ms', 's'])]];
  return [answer.status === 'solved' ? line('good', solved) : line('bad', _(ENDINGS[answer.status] ?? answer.status)),
    make('dl', { class: 'counts' }, ...counts.map(([name, value]) => make('div', {}, make('dt', {}, name), make('dd', {}, value))))];
}

/** @type {(puzzle: Puzzle, answer: Answer) => HTMLElement} */
function solutionView(puzzle, answer) {
  const states = puzzle.states(answer), scene = make('div', { class: 'scene' });
  const moves = answer.solution?.length === states.length - 1 ? answer.solution : '';
  return make('div', { class: 'solution' }, make('h3', {}, _('Solution')), player(_('The move'), states.length - 1, (move) => {
    const first = Math.floor(Math.max(move - 1, 0) / MOVES_SPELLED) * MOVES_SPELLED;
    scene.replaceChildren(puzzle.picture(answer, states[move], new Map(states.slice(0, move + 1).map((state) => [state, 'path']))),
      line('moves', moves && `${_('The blank moves:')} `, first > 0 && '…', make('mark', {}, moves.slice(first, move)),
        moves.slice(move, first + MOVES_SPELLED), moves.length > first + MOVES_SPELLED && '…'));
  }, moves ? 0 : states.length - 1), scene);
}

/**
 * @param {number} side 0 or 1
 * @param {Puzzle} puzzle
 * @param {import('./api.js').Catalog} catalog
 * @param {AbortSignal} left is aborted when the user leaves the view
 * @param {() => void} onBusy is called when a search starts or ends
 * @returns {{element: HTMLElement, configuration: () => import('./api.js').Configuration, isBusy: () => boolean,
 *   outdate: () => void, stop: () => void, solve: (reading: Promise<import('./api.js').CheckedProblem>) => Promise<void>}}
 */
export function panel(side, puzzle, catalog, left, onBusy) {
  const key = 'ab'[side], domain = catalog.domains.filter((one) => one.name === puzzle.domain)[0], nextSearch = latestOnly(left);
  const { element: choices, configuration } = form(key, [puzzle.defaults[side], puzzle.defaults[1]], domain,
    catalog.algorithms.filter((one) => domain.algorithms.includes(one.name)), outdate);
  const results = make('div', { class: 'results' }), status = make('div', { role: 'status' });
  let busy = false;

  /** Gives up any search under way. The results stay, greyed out, until others replace them.
   * @type {(searching: boolean, ...lines: HTMLElement[]) => AbortSignal} */
  function report(searching, ...lines) {
    busy = searching;
    status.replaceChildren(...lines);
    results.classList.add('stale');
    results.inert = true;
    onBusy();
    return nextSearch();
  }

  /** @type {() => void} */
  function outdate() {
    report(false, line('faint', _('The set-up has changed: press Solve.')));
  }

  /** @type {(request: object) => HTMLElement} */
  function downloads(request) {
    const fault = make('p', { class: 'bad', role: 'alert' });
    return make('div', { class: 'row downloads' }, ...Object.entries(FILES).map(([name, label]) => make('button', { name, click: () => {
      fault.textContent = '';
      ask('solve', left, { ...request, trace_file: name, language: document.documentElement.lang }, catalog.time_limit)
        .then((answer) => download(name, answer.trace_file), (error) => { fault.textContent = causeOf(error); });
    } }, _(label))), fault);
  }

  /** Tracing slows a search, so the figures come from one that is not traced.
   * @type {(checked: Promise<import('./api.js').CheckedProblem>) => Promise<void>} */
  async function solve(checked) {
    const signal = report(true, line('faint', _('Solving…'))), chosen = configuration();
    try {
      const { problem, options, unsolvable } = await checked;
      signal.throwIfAborted();
      if (unsolvable) throw new Error(_('No solution exists. No search was needed to see that: %s', _(puzzle.unsolvable)));
      const request = { domain: domain.name, problem, ...chosen, options: { ...options, ...chosen.options } };
      /** @type {Answer[]} */
      const [answer, { trace }] = await Promise.all([request, { ...request, trace: TRACE_STEPS }].map((body) => ask('solve', signal, body, catalog.time_limit)));
      report(false, ...summary(answer));
      results.replaceChildren(make('h2', {}, `${key.toUpperCase()}: `, [chosen.algorithm, chosen.heuristic]
        .flatMap((name) => (name ? _(catalog.titles[`${domain.name} ${name}`] ?? catalog.titles[name] ?? name) : [])).join(' · ')),
        answer.solution === null ? '' : solutionView(puzzle, answer),
        ...(trace?.steps.length ? [searchView(puzzle, answer, trace, () => results.clientWidth), downloads(request)] : []));
      results.classList.remove('stale');
      results.inert = false;
    } catch (error) {
      if (signal.aborted) return;
      report(false, line('bad', causeOf(error)));
      results.replaceChildren();
    }
  }

  return { element: make('section', { id: key, class: 'side', 'aria-label': _('Algorithm %s', key.toUpperCase()) }, choices, status, results),
    configuration, isBusy: () => busy, outdate, stop: () => busy && report(false, line('faint', _('You stopped this search.'))), solve };
}
