// The three views, chosen by the address.
import { recall, remember } from './address.js';
import { ask, causeOf } from './api.js';
import { make, number } from './dom.js';
import { grid } from './grid.js';
import { panel } from './panel.js';
import { tiles } from './tiles.js';

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
const links = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll('nav a')]);

/** @type {(puzzle: import('./api.js').Puzzle, catalog: import('./api.js').Catalog) => void} */
function showPuzzle(puzzle, catalog) {
  const panels = [0, 1].map((side) => panel(side, puzzle, catalog));
  const editor = puzzle.editor(() => panels.forEach((one) => one.outdate()));
  /** @type {() => void} */
  const solve = () => panels.forEach((one) => one.solve(editor.posed()));
  main.replaceChildren(
    make('section', { class: 'wide setup', 'aria-label': 'The problem' }, editor.figure,
      make('div', { class: 'controls' }, ...editor.controls, make('button', { id: 'solve', class: 'main', click: solve }, 'Solve'))),
    ...panels.map((one) => one.element));
  solve();
}

/** @type {(experiments: {name: string, title: string | null, domain: string, runs: number}[]) => void} */
function showReports(experiments) {
  main.replaceChildren(make('section', { class: 'wide' }, make('h2', {}, 'Experiments'), experiments.length === 0
    ? make('p', {}, 'The database has none yet. Try ', make('code', {}, 'searchlab run eight-puzzle'), ' in the folder that this server was started in.')
    : make('table', { class: 'experiments' },
      make('tr', {}, ...['Report', 'Title', 'Domain'].map((title) => make('th', { class: 'text' }, title)), make('th', {}, 'Runs')),
      ...experiments.map(({ name, title, domain, runs }) => make('tr', {},
        make('td', { class: 'text' }, make('a', { href: `reports/${encodeURIComponent(name)}` }, name)),
        make('td', { class: 'text' }, title), make('td', { class: 'text' }, domain), make('td', {}, number(runs)))))));
}

/** @type {() => Promise<void>} */
async function show() {
  const view = recall('view', 'tiles');
  remember('view', view);
  links.forEach((link) => (link.dataset.view === view ? link.setAttribute('aria-current', 'page') : link.removeAttribute('aria-current')));
  try {
    const data = await ask(view === 'reports' ? 'experiments' : 'catalog');
    if (recall('view', 'tiles') !== view) return;
    if (view === 'reports') showReports(data);
    else showPuzzle(view === 'grid' ? grid : tiles, data);
  } catch (error) {
    main.replaceChildren(make('section', { class: 'wide bad', role: 'alert' }, causeOf(error)));
  }
}

// A view that is left keeps its set-up in its link.
for (const link of links) {
  link.addEventListener('click', () => links.find((one) => one.hasAttribute('aria-current'))?.setAttribute('href', location.hash));
}
addEventListener('hashchange', show);
show();
