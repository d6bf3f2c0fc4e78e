// The set-up lives in the page's address, so that a link restores it.

/** @type {() => URLSearchParams} */
const current = () => new URLSearchParams(location.hash.slice(1));

/** @type {(key: string, fallback: string) => string} */
export const recall = (key, fallback) => current().get(key) ?? fallback;

/** @type {(key: string, value: string) => void} */
export function remember(key, value) {
  const all = current();
  all.set(key, value);
  history.replaceState(null, '', `#${all.toString().replaceAll('%2F', '/').replaceAll('%2C', ',')}`);
}
