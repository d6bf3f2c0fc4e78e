// Sliding tiles: the editor, and pictures of boards.
import { recall, remember } from './address.js';
import { ask, causeOf } from './api.js';
import { field, keypad, make, menu } from './dom.js';

const SIZES = ['2x2', '2x3', '2x4', '3x3', '3x4', '4x4', '5x5'];

/** @type {(size: string) => number} */
const columnsOf = (size) => Number(size.split('x')[1]);

/** A trace's state has / between rows, and no spaces where every tile is one digit.
 * @type {(state: string) => number[]} */
const tilesOf = (state) => (state.match(/[ ,]/.test(state) ? /\d+/g : /\d/g) ?? []).map(Number);

/** @type {(tile: number, cell: number, goal: string) => string} */
function lookOf(tile, cell, goal) {
  const home = goal === 'blank-last' ? tile - 1 : goal === 'blank-first' ? tile : tilesOf(goal).indexOf(tile);
  return tile === 0 ? 'blank' : home === cell ? 'home' : '';
}

/** @type {import('./api.js').Puzzle['editor']} */
function editor(changed) {
  const options = { size: recall('size', '3x3'), goal: recall('goal', 'blank-last') };
  let tiles = tilesOf(recall('board', '2 8 3 1 0 5 4 7 6'));
  let picked = -1, dragged = -1, asked = 0;
  const figure = make('div', { class: 'board editor', role: 'group', 'aria-label': 'The board' });
  const under = keypad(figure, () => columnsOf(options.size));
  const verdict = make('p', { id: 'verdict', role: 'status' });
  /** @type {HTMLInputElement} */
  const typed = make('input', { name: 'board', size: 34, spellcheck: 'false', autocomplete: 'off', input: () => pose({ problem: typed.value }) });
  const seed = make('input', { name: 'seed', type: 'number', min: 0, value: recall('seed', '1') });
  const size = menu('size', [...new Set([...SIZES, options.size])], options.size, (value) => pose({ seed: seed.value }, value));

  /** @type {() => void} */
  function draw() {
    figure.style.gridTemplateColumns = `repeat(${columnsOf(options.size)}, 1fr)`;
    if (figure.children.length !== tiles.length) {
      figure.replaceChildren(...tiles.map((_, cell) => make('button', { tabindex: cell ? -1 : 0, click: () => pick(cell) })));
    }
    [...figure.children].forEach((button, cell) => {
      button.textContent = tiles[cell] ? String(tiles[cell]) : '';
      button.className = lookOf(tiles[cell], cell, options.goal);
      button.setAttribute('aria-label', tiles[cell] ? `Tile ${tiles[cell]}` : 'The blank');
      button.setAttribute('aria-pressed', String(cell === picked));
    });
  }

  /** The engine reads or draws the board, and says whether it can be solved. Typed text decides its own size if it can.
   * @type {(source: {problem?: string, seed?: string}, wanted?: string) => Promise<void>} */
  async function pose(source, wanted = '') {
    const turn = ++asked;
    const fits = source.problem === undefined || tilesOf(source.problem).length === tiles.length;
    try {
      /** @type {import('./api.js').Posed} */
      const posed = await ask('problem', { domain: 'tiles', ...source, options: { goal: options.goal, size: wanted || (fits ? options.size : null) } });
      if (turn !== asked || !figure.isConnected) return;
      const different = posed.problem !== tiles.join(' ') || posed.options.size !== options.size;
      tiles = tilesOf(posed.problem);
      options.size = posed.options.size;
      if (![...size.options].some((choice) => choice.value === options.size)) size.append(make('option', {}, options.size));
      size.value = options.size;
      if (document.activeElement !== typed) typed.value = posed.problem;
      verdict.className = posed.unsolvable ? 'bad' : 'good';
      verdict.textContent = posed.unsolvable ? '✗ Unsolvable: swap any two tiles to change that.' : '✓ Solvable';
      Object.entries({ board: posed.problem, ...options, seed: seed.value }).forEach(([key, value]) => remember(key, value));
      draw();
      if (different) changed();
    } catch (error) {
      if (turn !== asked) return;
      verdict.className = 'bad';
      verdict.textContent = causeOf(error).replace(/^problem:[\d:]* /, '');
    }
  }

  /** @type {(a: number, b: number) => void} */
  function swap(a, b) {
    [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
    picked = -1;
    draw();
    changed();
    pose({ problem: tiles.join(' ') });
  }

  /** @type {(cell: number) => void} */
  function pick(cell) {
    if (picked >= 0 && picked !== cell) return swap(picked, cell);
    picked = picked === cell ? -1 : cell;
    draw();
  }

  figure.addEventListener('pointerdown', (event) => { dragged = under(event); });
  figure.addEventListener('pointermove', (event) => {
    const cell = event.buttons && dragged >= 0 ? under(event) : -1;
    [...figure.children].forEach((button, i) => button.classList.toggle('target', cell >= 0 && (i === cell || i === dragged)));
  });
  figure.addEventListener('pointerup', (event) => {
    const cell = under(event);
    if (dragged >= 0 && cell >= 0 && cell !== dragged) swap(dragged, cell);
    dragged = -1;
  });

  draw();
  pose({ problem: tiles.join(' ') });
  const goal = menu('goal', ['blank-last', 'blank-first'], options.goal, (value) => {
    options.goal = value;
    changed();
    pose({ problem: tiles.join(' ') });
  });
  const shuffle = make('button', { id: 'shuffle', click: () => {
    seed.stepUp();
    pose({ seed: seed.value });
  } }, 'Shuffle');
  seed.addEventListener('input', () => seed.value && pose({ seed: seed.value }));
  return {
    figure,
    controls: [
      make('div', { class: 'row' }, field('Board', typed), field('Size', size), field('Goal', goal), field('Seed', seed), shuffle),
      make('p', { class: 'faint' }, 'Drag one tile onto another to swap them, or choose both with a click or Enter. 0 is the blank.'),
      verdict,
    ],
    posed: () => ({ problem: tiles.join(' '), options }),
  };
}

/** @type {import('./api.js').Puzzle} */
export const tiles = {
  domain: 'tiles',
  defaults: ['bfs', 'astar,manhattan'],
  editor,
  states(answer) {
    const board = tilesOf(answer.problem), columns = columnsOf(answer.domain_options.size);
    return [answer.problem, ...[...(answer.solution ?? '')].map((move) => {
      const blank = board.indexOf(0), from = blank + [-columns, columns, -1, 1]['UDLR'.indexOf(move)];
      [board[blank], board[from]] = [board[from], 0];
      return board.join(' ');
    })];
  },
  picture(answer, path) {
    const board = tilesOf(path[path.length - 1]), { size, goal } = answer.domain_options;
    return make('div', { class: 'board', role: 'img', 'aria-label': board.join(' '), style: `grid-template-columns: repeat(${columnsOf(size)}, 1fr)` },
      ...board.map((tile, cell) => make('span', { class: lookOf(tile, cell, goal) }, tile > 0 && String(tile))));
  },
};
