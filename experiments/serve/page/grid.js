// Grids: the editor, and pictures of maps. A map is its rows joined by /, with # for walls, and S and G.
import { recall, remember } from './address.js';
import { field, keypad, make, menu } from './dom.js';

const EXAMPLE = [
  '........................', '........................', '..........######........', '...............#........',
  '...............#........', '...............#........', '...S...........#....G...', '...............#........',
  '...............#........', '..........######........', '........................', '........................',
].join('/');
const CELLS_MAX = 4096;
/** @type {Record<string, string>} */
const NAMES = { '#': 'wall', '.': 'free', S: 'start', G: 'goal' };

/** @type {(map: string) => {cells: string[], width: number}} */
const parse = (map) => ({ cells: [...map.replaceAll('/', '')], width: map.split('/')[0].length });

/** @type {(map: string) => boolean} */
const isMap = (map) => /^[.#SG/]+$/.test(map) && map.length <= CELLS_MAX &&
  map.split('/').every((row, _, rows) => row.length === rows[0].length);

/** @type {(mark: string) => string} */
const letterOf = (mark) => ('SG'.includes(mark) ? mark : '');

/** @type {import('./api.js').Puzzle['editor']} */
function editor(changed) {
  const { cells, width } = parse([recall('map', ''), EXAMPLE].find(isMap) ?? EXAMPLE);
  const options = { moves: recall('moves', '8') };
  let brush = '';
  const buttons = cells.map((_, cell) => make('button', { tabindex: cell ? -1 : 0, keydown: (event) => {
    const mark = event.key === ' ' || event.key === 'Enter' ? (cells[cell] === '#' ? '.' : '#') : event.key.toUpperCase();
    if (!(mark in NAMES) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    paint(cell, mark);
    finish();
  } }));
  const figure = make('div', { class: 'map editor', role: 'group', 'aria-label': 'The map', style: `grid-template-columns: repeat(${width}, 1fr)` }, ...buttons);
  const under = keypad(figure, () => width);

  /** @type {() => string} */
  const text = () => cells.map((mark, cell) => (cell && cell % width === 0 ? '/' : '') + mark).join('');

  /** @type {(cell: number, mark: string) => void} */
  function set(cell, mark) {
    cells[cell] = mark;
    buttons[cell].className = mark === '#' ? 'wall' : mark === '.' ? '' : 'path';
    buttons[cell].textContent = letterOf(mark);
    buttons[cell].setAttribute('aria-label', `${cell % width},${Math.floor(cell / width)}: ${NAMES[mark]}`);
  }

  /** @type {(cell: number, mark: string) => void} */
  function paint(cell, mark) {
    if (cell < 0 || letterOf(cells[cell])) return;
    if (letterOf(mark) && cells.includes(mark)) set(cells.indexOf(mark), '.');
    set(cell, mark);
  }

  /** @type {() => void} */
  function finish() {
    brush = '';
    remember('map', text());
    remember('moves', options.moves);
    changed();
  }

  cells.forEach((mark, cell) => set(cell, mark));
  figure.addEventListener('pointerdown', (event) => {
    const cell = under(event);
    brush = cell < 0 ? '' : letterOf(cells[cell]) || (cells[cell] === '#' ? '.' : '#');
    paint(cell, brush);
    figure.setPointerCapture(event.pointerId);
  });
  figure.addEventListener('pointermove', (event) => {
    if (brush && !(letterOf(brush) && cells[under(event)] === '#')) paint(under(event), brush);
  });
  figure.addEventListener('lostpointercapture', finish);
  const moves = menu('moves', ['8', '4'], options.moves, (value) => {
    options.moves = value;
    finish();
  });
  const clear = make('button', { click: () => {
    cells.forEach((_, cell) => paint(cell, '.'));
    finish();
  } }, 'Clear the walls');
  return {
    figure,
    controls: [
      make('div', { class: 'row' }, field('Moves', moves), clear),
      make('p', { class: 'faint' }, 'Drag to draw or erase walls, or to move the start S and the goal G. ' +
        'By keyboard: the arrows move, Space sets or clears a wall, and S and G place those.'),
    ],
    posed: () => ({ problem: text(), options }),
  };
}

/** @type {import('./api.js').Puzzle} */
export const grid = {
  domain: 'grid',
  defaults: ['ucs', 'astar,octile'],
  editor,
  states: (answer) => (answer.solution ?? '').split(' '),
  picture(answer, path, lists) {
    const { cells, width } = parse(answer.problem);
    /** @type {Map<string, string>} */
    const looks = new Map();
    for (const [look, states] of Object.entries({ open: lists?.open ?? [], closed: lists?.closed ?? [], path })) {
      for (const state of states) looks.set(state, look);
    }
    const last = path[path.length - 1];
    return make('div', { class: 'map', role: 'img', 'aria-label': `The map, at ${last}`, style: `grid-template-columns: repeat(${width}, 1fr)` },
      ...cells.map((mark, cell) => {
        const state = `${cell % width},${Math.floor(cell / width)}`;
        return make('span', { class: `${mark === '#' ? 'wall' : looks.get(state) ?? ''}${state === last ? ' now' : ''}` }, letterOf(mark));
      }));
  },
};
