// The spec of what is on the screen. Its values are written as JSON, which YAML reads too, so that they stay text.

/**
 * @param {string} domain
 * @param {import('./api.js').CheckedProblem} reading
 * @param {import('./api.js').Configuration[]} configurations
 * @returns {string}
 */
export function specOf(domain, reading, configurations) {
  /** @type {(values: object) => string} */
  const mapping = (values) => `{${Object.entries(values).filter(([, value]) => value !== undefined && value !== null)
    .map(([key, value]) => `${key}: ${/^(?!null$)[a-z][\w-]*$/.test(value) ? value : JSON.stringify(value)}`).join(', ')}}`;
  const algorithms = configurations.map(({ algorithm, heuristic, weight, options }) => `  - ${
    mapping({ name: algorithm, heuristics: heuristic, weights: weight && Number(weight), ...options })}`);
  return [
    `language: ${document.documentElement.lang}`,
    `domain: ${mapping({ name: domain, ...reading.options })}`,
    'instances:', `  - ${JSON.stringify(reading.problem)}`,
    'algorithms:', ...new Set(algorithms),
    'limits: {time: 60s}',
    'tables: [summary, trace]',
    'charts: [path, tree]',
    ''].join('\n');
}
