// Graphs: the editor, which takes edges and estimates in any form that a file may have.
import { recall, remember } from './address.js';
import { field, line, make, menu } from './dom.js';
import { drawNetwork, namesIn } from './network.js';
import { _, N_ } from './words.js';

// The map of Romania, with straight-line distances to Bucharest, from Russell and Norvig.
const EXAMPLE = {
  edges: 'Arad Zerind 75;Arad Sibiu 140;Arad Timisoara 118;Zerind Oradea 71;Oradea Sibiu 151;Timisoara Lugoj 111;Lugoj Mehadia 70;' +
    'Mehadia Drobeta 75;Drobeta Craiova 120;Craiova Rimnicu 146;Craiova Pitesti 138;Sibiu Rimnicu 80;Sibiu Fagaras 99;Rimnicu Pitesti 97;' +
    'Fagaras Bucharest 211;Pitesti Bucharest 101;Bucharest Giurgiu 90;Bucharest Urziceni 85',
  estimates: 'Arad 366;Bucharest 0;Craiova 160;Drobeta 242;Fagaras 176;Giurgiu 77;Lugoj 244;Mehadia 241;Oradea 380;Pitesti 100;' +
    'Rimnicu 193;Sibiu 253;Timisoara 329;Urziceni 80;Zerind 374',
  from: 'Arad', to: 'Bucharest', options: '',
};
/** @type {Record<string, string>} */
const DIRECTIONS = { '': N_('as written'), false: N_('two-way'), true: N_('one-way') };

/** @type {import('./api.js').Puzzle['editor']} */
function editor(changed) {
  const figure = make('div', { class: 'drawing' });
  const fields = Object.fromEntries(Object.entries(EXAMPLE).map(([name, example], index) => [name, Object.assign(
    make(index < 2 ? 'textarea' : 'input', { name, rows: 7, size: 10, spellcheck: 'false', autocomplete: 'off', input: edited }),
    { value: recall(name, example.replaceAll(';', '\n')) })]));
  const directed = menu('directed', Object.keys(DIRECTIONS), recall('directed', '', (value) => Object.hasOwn(DIRECTIONS, value)), edited,
    (choice) => _(DIRECTIONS[choice]));

  /** @type {() => void} */
  function edited() {
    // The example's estimates, start and goal mean nothing on a graph of the user's own.
    const isOwn = fields.edges.value.trim() && ![EXAMPLE.from, EXAMPLE.to].some((town) => fields.edges.value.includes(town));
    for (const [name, example] of Object.entries(EXAMPLE)) {
      if (isOwn && fields[name].value === example.replaceAll(';', '\n')) fields[name].value = '';
    }
    remember({ ...Object.fromEntries(Object.entries(fields).map(([name, one]) => [name, one.value])), directed: directed.value });
    figure.classList.add('stale');
    changed();
  }

  const clear = make('button', { id: 'clear', click: () => {
    Object.values(fields).forEach((one) => { one.value = ''; });
    fields.edges.focus();
    edited();
  } }, _('Clear all'));
  return {
    figure,
    controls: [
      make('div', { class: 'texts' }, field(_('Edges: from, to, cost'), fields.edges), field(_('Estimates: node, h'), fields.estimates)),
      make('div', { class: 'row' }, field(_('Start'), fields.from), field(_('Goal'), fields.to), field(_('Edges'), directed), field(_('Options'), fields.options), clear),
      line('faint', _('Type or paste a list of edges, an adjacency list or a matrix. Your estimates stand inside the nodes, and the heuristic `table` uses them. Ctrl+Enter solves.')),
    ],
    request() {
      const { edges, estimates, from, to, options } = Object.fromEntries(Object.entries(fields).map(([name, one]) => [name, one.value.trim() ? one.value : null]));
      const others = [...(options ?? '').matchAll(/(\w+)=(\S+)/g)].map((match) => match.slice(1));
      return { problem: edges ?? '', pasted: true, options: { estimates, from: from?.trim(), to: to?.trim(), directed: directed.value || null, ...Object.fromEntries(others) } };
    },
    accept({ problem, options }) {
      figure.classList.remove('stale');
      figure.replaceChildren(drawNetwork(problem, options, '', new Map()));
    },
  };
}

/** @type {import('./api.js').Puzzle} */
export const graph = {
  domain: 'graph',
  defaults: ['ucs', 'astar,table'],
  accepted: N_('The graph was read'),
  unsolvable: N_('no edges lead from the start to the goal.'),
  editor,
  states: (answer) => namesIn(answer.solution ?? ''),
  picture: (answer, now, looks) => drawNetwork(answer.problem, answer.domain_options, now, looks),
};
