// The server's routes, and the shapes of what they give. See docs/serve.md.
import { _, N_ } from './words.js';

/**
 * @typedef {{name: string, type: string, default: string | number | boolean | null, help: string, choices?: string[]}} Option
 * @typedef {{name: string, help: string, options: Option[]}} Heuristic
 * @typedef {Heuristic & {uses_heuristic: boolean, uses_weight: boolean}} Algorithm
 * @typedef {{name: string, heuristics: Heuristic[], algorithms: string[]}} Domain
 * @typedef {{domains: Domain[], algorithms: Algorithm[], languages: string[], time_limit: number, database: string,
 *   first_run: string, titles: Record<string, string>}} Catalog
 * @typedef {{id: number, parent: number | null, state: string, depth: number, g: number | null, h: number | null,
 *   f: number | null, priority: number | null, backward: boolean, reason: string | null, made: number, rank: number,
 *   fate: string, open: number[] | null, closed: number[] | null}} TraceNode
 * @typedef {{action: string, node: number, met: number | null, iteration: number, limit: number | null,
 *   successors: number[]}} TraceStep
 * @typedef {{nodes: TraceNode[], steps: TraceStep[], truncated: boolean, order: string, limit_name: string | null,
 *   priority_name: string | null}} Trace
 * @typedef {{problem: string, domain_options: Record<string, string>, status: string, cost: number | null,
 *   bound: number | null, solution: string | null, expanded: number, generated: number, peak_open: number,
 *   peak_bytes: number, seconds: number, trace?: Trace, trace_file?: string}} Answer
 * @typedef {{problem: string, options: Record<string, string>, unsolvable: boolean}} CheckedProblem
 * @typedef {{algorithm: string, heuristic?: string, weight?: string, options: Record<string, string>}} Configuration
 */

/**
 * What the page needs of a domain.
 * @typedef {object} Puzzle
 * @property {string} domain
 * @property {string[]} defaults the two configurations, as the address spells them
 * @property {string} accepted what is known of a problem that was read, and not found unsolvable; not yet translated
 * @property {string} unsolvable why, when that is known without a search; not yet translated
 * @property {(changed: () => void) => Editor} editor
 * @property {(answer: Answer) => string[]} states those of the solution, from the start
 * @property {(answer: Answer, now: string, looks: Map<string, string>) => Element} picture
 *   of the state `now`; `looks` gives the classes of the states that are on a list, and then of those of the path, in its order
 *
 * @typedef {object} Editor
 * @property {Element} figure
 * @property {Element[]} controls
 * @property {() => object} request for POST /problem, of what the user has entered
 * @property {(reading: CheckedProblem) => void} accept takes the engine's reading of that
 */

/** How much longer than a search the server may take to answer. */
const SPARE_SECONDS = 7;

/** Refusals that ask for a file or an option where the page has a field: a part of each, and what to say instead. */
const ADVICE = Object.entries({
  'the file is empty': N_('type or paste the edges.'),
  'give the option from=NODE': N_('type a node under Start.'),
  'give the option to=NODE': N_('type a node under Goal.'),
  'give the option estimates=FILE': N_('This heuristic needs estimates. Type them beside the edges, or choose the heuristic `zero`.'),
});

/**
 * GET without a body, and POST with one. A refusal is thrown, with the server's words.
 * @param {string} route
 * @param {AbortSignal} signal gives the request up, which also ends its work on the server
 * @param {object} [body]
 * @param {number} [seconds] that its search may take
 * @returns {Promise<any>}
 */
export async function ask(route, signal, body, seconds = 0) {
  const request = new AbortController(), abort = () => request.abort();
  const timer = setTimeout(abort, (seconds + SPARE_SECONDS) * 1000);
  signal.addEventListener('abort', abort);
  const [ok, value] = await fetch(route, { signal: request.signal, ...(body && { method: 'POST', body: JSON.stringify(body) }) })
    .then(async (response) => [response.ok, await response.json()])
    .catch(() => [false, { error: _('The server does not answer. Is `searchlab serve` still running?') }]);
  clearTimeout(timer);
  signal.throwIfAborted();
  if (!ok) throw new Error(_(ADVICE.find(([part]) => value.error.endsWith(part))?.[1] ?? value.error));
  return value;
}

/** For requests of which only the latest matters: each call gives up those before it, and so does `outer`.
 * @type {(outer: AbortSignal | null) => () => AbortSignal} */
export function latestOnly(outer) {
  let latest = new AbortController();
  outer?.addEventListener('abort', () => latest.abort());
  return () => {
    latest.abort();
    latest = new AbortController();
    return latest.signal;
  };
}

/** @type {(error: unknown) => string} */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));
