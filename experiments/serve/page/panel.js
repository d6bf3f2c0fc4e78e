// One configuration: its form, and what it found.
import { recall, remember } from './address.js';
import { ask, causeOf } from './api.js';
import { field, make, menu, number } from './dom.js';
import { player } from './player.js';
import { searchView } from './search.js';

/** @typedef {import('./api.js').Answer} Answer */

const TRACE_STEPS = 2000, MOVES_SPELLED = 120, PADDING = 34;
/** @type {Record<string, string>} */
const ENDINGS = { unsolvable: 'No solution exists.', 'not-found': 'This search gave up; a solution may exist.',
  timeout: 'Stopped at the time limit.', 'out-of-memory': 'Stopped at the memory limit.' };

/** @type {(value: number, step: number, units: string[]) => string} */
function scaled(value, step, units) {
  const power = Math.max(0, Math.min(Math.floor(Math.log(value) / Math.log(step)), units.length - 1));
  return `${Number((value / step ** power).toPrecision(3))} ${units[power]}`;
}

/** @type {(answer: Answer) => HTMLElement[]} */
function summary(answer) {
  const promise = answer.bound === 1 ? 'optimally' : answer.bound ? `within ${answer.bound} times the optimum` : 'with no promise of the optimum';
  const counts = { Cost: number(answer.cost), Expanded: number(answer.expanded), Generated: number(answer.generated),
    'Peak OPEN': number(answer.peak_open), Memory: scaled(answer.peak_bytes, 1024, ['B', 'KiB', 'MiB', 'GiB']),
    Time: scaled(answer.seconds * 1e6, 1000, ['µs', 'ms', 's']) };
  return [
    make('p', { class: answer.status === 'solved' ? 'good' : 'bad' }, answer.status === 'solved' ? `Solved ${promise}.` : ENDINGS[answer.status] ?? answer.status),
    make('dl', { class: 'counts' }, ...Object.entries(counts).map(([name, value]) => make('div', {}, make('dt', {}, name), make('dd', {}, value)))),
  ];
}

/** @type {(puzzle: import('./api.js').Puzzle, answer: Answer) => HTMLElement} */
function solutionView(puzzle, answer) {
  const states = puzzle.states(answer), scene = make('div', { class: 'scene' });
  const moves = answer.solution?.length === states.length - 1 ? answer.solution : '';
  return make('div', { class: 'solution' }, make('h3', {}, 'Solution'), player('move', states.length - 1, (move) => {
    const first = Math.floor(Math.max(move - 1, 0) / MOVES_SPELLED) * MOVES_SPELLED;
    scene.replaceChildren(puzzle.picture(answer, states.slice(0, move + 1)), make('p', { class: 'moves' }, moves && 'The blank moves ',
      first > 0 && '…', make('mark', {}, moves.slice(first, move)), moves.slice(move, first + MOVES_SPELLED), moves.length > first + MOVES_SPELLED && '…'));
  }, moves ? 0 : states.length - 1), scene);
}

/**
 * In the address a configuration is its algorithm, its heuristic, and KEY:VALUE for the rest, split by commas.
 * @param {number} side 0 or 1
 * @param {import('./api.js').Puzzle} puzzle
 * @param {import('./api.js').Catalog} catalog
 * @returns {{element: HTMLElement, outdate: () => void, solve: (posed: {problem: string, options: object}) => Promise<void>}}
 */
export function panel(side, puzzle, catalog) {
  const key = 'ab'[side], domain = catalog.domains.filter((one) => one.name === puzzle.domain)[0];
  const words = recall(key, puzzle.defaults[side]).split(',');
  let algorithmName = words[0], heuristicName = words[1] || puzzle.defaults[1].split(',')[1], asked = 0;
  /** @type {Record<string, string>} */
  const given = Object.fromEntries(words.slice(2).map((word) => word.split(':')));
  const form = make('div'), results = make('div', { class: 'results' }), status = make('div', { role: 'status' });
  const element = make('section', { id: key, 'aria-label': `Configuration ${key.toUpperCase()}` }, form, status, results);

  /** What applies of all that was chosen.
   * @returns {{algorithm: import('./api.js').Algorithm, heuristic?: import('./api.js').Heuristic,
   *   options: import('./api.js').Option[], values: Record<string, string>}} */
  function chosen() {
    const algorithm = catalog.algorithms.filter((one) => one.name === (domain.algorithms.includes(algorithmName) ? algorithmName : 'astar'))[0];
    const heuristic = algorithm.uses_heuristic ? domain.heuristics.find((one) => one.name === heuristicName) ?? domain.heuristics[0] : undefined;
    const options = [...algorithm.options, ...(heuristic?.options ?? [])].filter((option) => option.name !== 'threads');
    const names = [...options.map((option) => option.name), ...(algorithm.uses_weight ? ['weight'] : [])];
    return { algorithm, heuristic, options, values: Object.fromEntries(names.filter((name) => given[name]).map((name) => [name, given[name]])) };
  }

  /** @type {() => void} */
  function outdate() {
    asked++;
    results.classList.add('stale');
    status.replaceChildren(make('p', { class: 'faint' }, 'The set-up has changed: press Solve.'));
  }

  /** @type {() => void} */
  function changed() {
    const { algorithm, heuristic, values } = chosen();
    remember(key, [algorithm.name, heuristic?.name ?? '', ...Object.entries(values).map((pair) => pair.join(':').replaceAll(',', ' '))].join(','));
    outdate();
  }

  /** @type {(option: import('./api.js').Option) => HTMLElement} */
  function optionField({ name, type, choices, help, default: fallback }) {
    /** @type {(value: string) => void} */
    const set = (value) => {
      given[name] = value === 'default' ? '' : value;
      changed();
    };
    const listed = type === 'flag' ? ['true', 'false'] : choices;
    const control = listed ? menu(name, ['default', ...listed], given[name], set)
      : make('input', { name, size: 10, value: given[name] ?? '', placeholder: String(fallback ?? ''), input: (event) => set(event.target.value) });
    control.title = fallback === null ? help : `${help} (default: ${fallback})`;
    return field(name, control);
  }

  /** @type {(focused?: string) => void} */
  function drawForm(focused = '') {
    const { algorithm, heuristic, options, values } = chosen();
    const unfolded = form.querySelector('details')?.open ?? Object.keys(values).some((name) => name !== 'weight');
    form.replaceChildren(
      make('div', { class: 'row' },
        field(`Algorithm ${key.toUpperCase()}`, menu('algorithm', domain.algorithms, algorithm.name, (value) => {
          algorithmName = value;
          drawForm('algorithm');
        })),
        heuristic && field('Heuristic', menu('heuristic', domain.heuristics.map((one) => one.name), heuristic.name, (value) => {
          heuristicName = value;
          drawForm('heuristic');
        })),
        algorithm.uses_weight && field('Weight', make('input', { name: 'weight', type: 'number', min: 0, step: 0.5, value: given.weight || 1, input: (event) => {
          given.weight = event.target.value;
          changed();
        } }))),
      make('details', { open: unfolded }, make('summary', {}, 'Options'),
        make('p', { class: 'faint' }, [algorithm, ...(heuristic ? [heuristic] : [])].map((one) => `${one.name}: ${one.help}.`).join(' ')),
        make('div', { class: 'row' }, ...options.map(optionField))));
    if (!focused) return;
    /** @type {HTMLElement | null} */ (form.querySelector(`[name=${focused}]`))?.focus();
    changed();
  }

  /** Tracing slows a search, so the figures come from one that is not traced.
   * @type {(posed: {problem: string, options: object}) => Promise<void>} */
  async function solve(posed) {
    const turn = ++asked, { algorithm, heuristic, values: { weight, ...options } } = chosen();
    const request = { domain: domain.name, problem: posed.problem, algorithm: algorithm.name, heuristic: heuristic?.name, weight, options: { ...posed.options, ...options } };
    status.replaceChildren(make('p', { class: 'faint' }, 'Solving…'));
    results.classList.add('stale');
    try {
      /** @type {Answer[]} */
      const [answer, { trace }] = await Promise.all([ask('solve', request), ask('solve', { ...request, trace: TRACE_STEPS })]);
      if (turn !== asked || !element.isConnected) return;
      status.replaceChildren(...summary(answer));
      results.replaceChildren(answer.solution === null ? '' : solutionView(puzzle, answer),
        trace?.steps.length ? searchView(puzzle, answer, trace, () => element.clientWidth - PADDING) : '');
      results.classList.remove('stale');
    } catch (error) {
      if (turn !== asked) return;
      status.replaceChildren(make('p', { class: 'bad' }, causeOf(error)));
      results.replaceChildren();
    }
  }

  drawForm();
  return { element, outdate, solve };
}
