// Making elements. Text only ever goes in as text nodes.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | ((event: any) => unknown)>} attributes a function is a listener
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @type {(label: string, control: HTMLElement) => HTMLLabelElement} */
export const field = (label, control) => make('label', { class: 'field' }, label, control);

/**
 * @param {string} name
 * @param {string[]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} onChange
 * @returns {HTMLSelectElement}
 */
export function menu(name, choices, chosen, onChange) {
  return make('select', { name, change: (event) => onChange(event.target.value) },
    ...choices.map((choice) => make('option', { selected: choice === chosen }, choice)));
}

/** @type {(value: number | null) => string} */
export const number = (value) => (value === null ? '–' : value.toLocaleString('en', { maximumFractionDigits: 2 }));

/**
 * Buttons in rows, of which one is in the tab order; the arrow keys move among them.
 * @param {HTMLElement} parent
 * @param {() => number} columns
 * @returns {(event: PointerEvent) => number} the index of the button under the pointer, or -1
 */
export function keypad(parent, columns) {
  /** @type {(element: Element | EventTarget | null) => number} */
  const indexOf = (element) => [...parent.children].findIndex((child) => child === element);
  parent.addEventListener('focusin', (event) => {
    for (const child of parent.children) child.setAttribute('tabindex', child === event.target ? '0' : '-1');
  });
  parent.addEventListener('keydown', (event) => {
    const offset = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns(), ArrowDown: columns() }[event.key];
    if (!offset) return;
    event.preventDefault();
    const next = parent.children[indexOf(event.target) + offset];
    if (next instanceof HTMLElement) next.focus();
  });
  return (event) => indexOf(document.elementFromPoint(event.clientX, event.clientY));
}
