// A puzzle's view: the problem, and two configurations that solve it side by side.
import { linkFaults } from './address.js';
import { ask, causeOf, latestOnly } from './api.js';
import { download, line, make } from './dom.js';
import { panel } from './panel.js';
import { specOf } from './spec.js';
import { _ } from './words.js';

/**
 * @param {import('./api.js').Puzzle} puzzle
 * @param {import('./api.js').Catalog} catalog
 * @param {AbortSignal} left is aborted when the user leaves the view
 * @returns {HTMLElement[]}
 */
export function explorer(puzzle, catalog, left) {
  const nextCheck = latestOnly(left), verdict = make('p', { id: 'verdict', role: 'status' });
  const stop = make('button', { id: 'stop', disabled: true, click: () => panels.forEach((one) => one.stop()) }, _('Stop'));
  const panels = [0, 1].map((side) => panel(side, puzzle, catalog, left, () => { stop.disabled = !panels.some((one) => one.isBusy()); }));
  const editor = puzzle.editor(() => {
    panels.forEach((one) => one.outdate());
    check().catch(() => {});
  });

  /** @type {(look: string, text: string) => unknown} */
  const say = (look, text) => Object.assign(verdict, { className: look, textContent: text });

  /** Has the engine read the problem as it stands on the screen.
   * @type {() => Promise<import('./api.js').CheckedProblem>} */
  async function check() {
    const signal = nextCheck();
    say('faint', _('Checking…'));
    try {
      /** @type {import('./api.js').CheckedProblem} */
      const reading = await ask('problem', signal, { domain: puzzle.domain, ...editor.request() });
      editor.accept(reading);
      if (reading.unsolvable) say('bad', `✗ ${_('Unsolvable: %s', _(puzzle.unsolvable))}`);
      else say('good', `✓ ${_(puzzle.accepted)}`);
      return reading;
    } catch (error) {
      const fault = new Error(_('Cannot use this problem: %s', causeOf(error).replace(/^problem:(1:\d*:?)? /, '')));
      if (!signal.aborted) say('bad', fault.message);
      throw fault;
    }
  }

  /** @type {() => void} */
  function solve() {
    const reading = check();
    panels.forEach((one) => one.solve(reading));
  }

  const save = make('button', { id: 'spec', click: () => check().then(
    (reading) => download('experiment.yaml', specOf(puzzle.domain, reading, panels.map((one) => one.configuration()))), () => {}) }, _('Download as a spec'));
  const faults = linkFaults();
  const sections = [
    make('section', { class: 'wide setup', 'aria-label': _('The problem') },
      faults.length > 0 && make('p', { class: 'bad notice', role: 'alert' },
        _('This link is cut short or damaged (%s). What was lost has been filled in from the example, so check it before you solve.', faults.join(', '))),
      editor.figure,
      make('div', { class: 'controls' }, ...editor.controls, verdict,
        make('div', { class: 'row' }, make('button', { id: 'solve', class: 'main', click: solve }, _('Solve')), stop, save),
        line('faint', _('`searchlab run experiment.yaml` makes a report of the downloaded spec.')))),
    ...panels.map((one) => one.element)];
  for (const section of sections) {
    section.addEventListener('keydown', ({ key, target, ctrlKey, isComposing }) => {
      if (key === 'Enter' && !isComposing && (ctrlKey || (target instanceof Element && target.matches('.field input')))) solve();
    });
  }
  if (faults.length > 0) check().catch(() => {});
  else solve();
  return sections;
}
