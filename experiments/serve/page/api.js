// The server's routes, and the shapes of what they give. See docs/serve.md.

/**
 * @typedef {{name: string, type: string, default: string | number | boolean | null, help: string, choices?: string[]}} Option
 * @typedef {{name: string, help: string, options: Option[]}} Heuristic
 * @typedef {Heuristic & {uses_heuristic: boolean, uses_weight: boolean}} Algorithm
 * @typedef {{name: string, heuristics: Heuristic[], algorithms: string[]}} Domain
 * @typedef {{domains: Domain[], algorithms: Algorithm[]}} Catalog
 * @typedef {{id: number, parent: number | null, state: string, depth: number, g: number | null, h: number | null,
 *   f: number | null, made: number, rank: number, open: number[] | null, closed: number[] | null}} TraceNode
 * @typedef {{action: string, node: number, iteration: number, limit: number | null, successors: number[],
 *   open_size: number, closed_size: number}} TraceStep
 * @typedef {{nodes: TraceNode[], steps: TraceStep[], truncated: boolean, order: string, limit_name: string | null}} Trace
 * @typedef {{problem: string, domain_options: Record<string, string>, status: string, cost: number | null,
 *   bound: number | null, solution: string | null, expanded: number, generated: number, peak_open: number,
 *   peak_bytes: number, seconds: number, trace?: Trace}} Answer
 * @typedef {{problem: string, options: Record<string, string>, unsolvable: boolean}} Posed
 */

/**
 * What the page needs of a domain.
 * @typedef {object} Puzzle
 * @property {string} domain
 * @property {string[]} defaults the two configurations, as the address spells them
 * @property {(changed: () => void) => Editor} editor
 * @property {(answer: Answer) => string[]} states those of the solution, from the start
 * @property {(answer: Answer, path: string[], lists?: {open: string[], closed: string[]}) => HTMLElement} picture
 *   of the path's last state
 *
 * @typedef {{figure: HTMLElement, controls: HTMLElement[], posed: () => {problem: string, options: Record<string, string>}}} Editor
 */

/**
 * GET without a body, and POST with one. A refusal is thrown, with the server's words.
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function ask(route, body) {
  const response = await fetch(route, body && { method: 'POST', body: JSON.stringify(body) }).catch(() => {
    throw new Error('The server does not answer. Is `searchlab serve` still running?');
  });
  const value = await response.json();
  if (!response.ok) throw new Error(value.error);
  return value;
}

/** @type {(error: unknown) => string} */
export const causeOf = (error) => (error instanceof Error ? error.message : String(error));
