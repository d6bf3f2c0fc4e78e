// Stepping back and forth through frames.
import { make, number } from './dom.js';

const FRAME_MILLISECONDS = 350, LONGEST_PLAY_MILLISECONDS = 30000;

/**
 * @param {string} what a frame is, such as "move"
 * @param {number} last the last frame's number
 * @param {(frame: number) => void} show
 * @param {number} first the frame to show at first
 * @returns {HTMLElement}
 */
export function player(what, last, show, first = 0) {
  let timer = 0;
  /** @type {HTMLInputElement} */
  const slider = make('input', { type: 'range', min: 0, max: last, value: 0, 'aria-label': `The ${what}`, input: () => jump(slider.valueAsNumber) });
  const place = make('output', { 'aria-live': 'off' });
  const play = make('button', { class: 'play', click: () => (timer ? pause() : start()) }, 'Play');

  /** @type {(frame: number) => void} */
  function go(frame) {
    slider.valueAsNumber = Math.max(0, Math.min(frame, last));
    place.textContent = `${number(slider.valueAsNumber)} of ${number(last)}`;
    show(slider.valueAsNumber);
  }

  /** @type {() => void} */
  function pause() {
    clearInterval(timer);
    timer = 0;
    play.textContent = 'Play';
  }

  /** @type {(frame: number) => void} */
  function jump(frame) {
    pause();
    go(frame);
  }

  /** @type {() => void} */
  function start() {
    if (slider.valueAsNumber === last) go(0);
    play.textContent = 'Pause';
    timer = setInterval(() => (slider.isConnected && slider.valueAsNumber < last ? go(slider.valueAsNumber + 1) : pause()),
      Math.min(FRAME_MILLISECONDS, LONGEST_PLAY_MILLISECONDS / last));
  }

  go(first);
  return make('div', { class: 'player' },
    make('button', { class: 'back', 'aria-label': `One ${what} back`, click: () => jump(slider.valueAsNumber - 1) }, '←'),
    make('button', { class: 'forward', 'aria-label': `One ${what} forward`, click: () => jump(slider.valueAsNumber + 1) }, '→'),
    play, slider, place);
}
