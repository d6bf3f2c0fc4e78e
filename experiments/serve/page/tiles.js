// Sliding tiles: the editor, and pictures of boards.
import { recall, remember } from './address.js';
import { boardEditor, lookOf, tilesOf } from './board.js';
import { field, line, make, menu } from './dom.js';
import { _, N_ } from './words.js';

const SIZES = ['2x2', '2x3', '2x4', '3x3', '3x4', '4x4', '5x5'];
/** @type {Record<string, string>} */
const GOALS = { 'blank-last': N_('blank last'), 'blank-first': N_('blank first'), own: N_('my own') };

/** @type {(size: string) => number} */
const columnsOf = (size) => Number(size.split('x')[1]);
/** @type {(size: string) => number} */
const cellsOf = (size) => parseInt(size, 10) * columnsOf(size);

/** @type {(options: Record<string, string>) => number[]} */
const goalOf = ({ goal, size }) => (goal.startsWith('blank')
  ? Array.from({ length: cellsOf(size) }, (unused, cell) => (goal === 'blank-first' ? cell : (cell + 1) % cellsOf(size))) : tilesOf(goal));

/** @type {import('./api.js').Puzzle['editor']} */
function editor(changed) {
  let chosenSize = recall('size', '3x3', (value) => /^[2-5]x[2-5]$/.test(value)), goal = recall('goal', 'blank-last');
  let drawing = false; // the board is to come from the seed
  let seedUsed = false;
  const start = boardEditor('board', _('Start'), () => {
    drawing = false;
    changed();
  });
  const end = boardEditor('goal-board', _('Goal'), () => {
    goal = end.input.value.trim() || 'blank-last';
    changed();
  });
  start.input.value = recall('board', '2 8 3 1 0 5 4 7 6');
  end.input.value = goal;

  /** @type {() => void} */
  function draw() {
    drawing = true;
    changed();
  }

  const size = menu('size', [...new Set([...SIZES, chosenSize])], chosenSize, (value) => {
    chosenSize = value;
    if (!goal.startsWith('blank')) goal = 'blank-last';
    draw();
  });
  const goals = menu('goal', Object.keys(GOALS), goal, (value) => {
    goal = value;
    changed();
  }, (choice) => _(GOALS[choice]));
  goals.options[2].disabled = true;
  const seed = make('input', { name: 'seed', type: 'number', min: 0, value: recall('seed', '1', (value) => /^\d+$/.test(value)), input: () => {
    seedUsed = false;
    if (seed.value) draw();
  } });
  const shuffle = make('button', { id: 'shuffle', click: () => {
    if (seedUsed || !seed.value) seed.stepUp();
    seedUsed = true;
    draw();
  } }, _('Shuffle'));

  return {
    figure: make('div', { class: 'boards' }, start.figure, end.figure),
    controls: [
      make('div', { class: 'row' }, field(_('Start'), start.input), field(_('Size'), size), field(_('Seed'), seed), shuffle),
      make('div', { class: 'row' }, field(_('Goal'), end.input), field(_('Kind of goal'), goals)),
      line('faint', _('Type a board, with 0 for the blank. Or swap two tiles: drag one onto the other, or choose both with a click or Enter.')),
    ],
    request() {
      if (drawing) return { seed: seed.value, options: { goal, size: size.value } };
      // A square board of another size brings its own, but half of one that is being typed must not cost the choice.
      const count = tilesOf(start.input.value.normalize('NFKC')).length;
      return { problem: start.input.value, options: { goal, size: count !== cellsOf(chosenSize) && [4, 9, 16, 25].includes(count) ? null : chosenSize } };
    },
    accept({ problem, options }) {
      const wanted = goalOf(options), columns = columnsOf(options.size);
      start.show(tilesOf(problem), columns, wanted, !drawing && document.activeElement === start.input);
      end.show(wanted, columns, wanted, document.activeElement === end.input && [goal, ''].includes(end.input.value.trim()));
      drawing = false;
      if (![...size.options].some((choice) => choice.value === options.size)) size.append(make('option', {}, options.size));
      size.value = options.size;
      goals.value = options.goal in GOALS ? options.goal : 'own';
      remember({ board: problem, size: options.size, goal: options.goal, seed: seed.value || '0' });
    },
  };
}

/** @type {import('./api.js').Puzzle} */
export const tiles = {
  domain: 'tiles',
  defaults: ['bfs', 'astar,manhattan'],
  accepted: N_('Solvable'),
  unsolvable: N_('the start and the goal have different parities. Swap any two tiles to change that.'),
  editor,
  states(answer) {
    const board = tilesOf(answer.problem), columns = columnsOf(answer.domain_options.size);
    return [answer.problem, ...[...(answer.solution ?? '')].map((move) => {
      const blank = board.indexOf(0), from = blank + [-columns, columns, -1, 1]['UDLR'.indexOf(move)];
      [board[blank], board[from]] = [board[from], 0];
      return board.join(' ');
    })];
  },
  picture({ domain_options: options }, now) {
    const board = tilesOf(now), goal = goalOf(options);
    return make('div', { class: 'board', role: 'img', 'aria-label': board.join(' '), style: `grid-template-columns: repeat(${columnsOf(options.size)}, 1fr)` },
      ...board.map((tile, cell) => make('span', { class: lookOf(board, goal, cell) }, tile > 0 && String(tile))));
  },
};
