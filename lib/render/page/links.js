// What can be tapped to go to a frame.
import { cardUnder } from "./cards.js";
import { make } from "./dom.js";
/** @import { Frame, Replay } from "./types.js" */

/**
 * Without a mouse, a tap on a card's name is only to read the card.
 * @param {HTMLElement} element
 * @param {() => void} act
 */
export function onTap(element, act) {
  element.addEventListener("click", (event) => {
    const readsCard = cardUnder(event) && matchMedia("(hover: none)").matches;
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!readsCard) act();
  });
  return element;
}

/**
 * @param {Replay} replay
 * @param {Frame|undefined} frame
 * @param {string} classes
 * @param {...(Node|string)} children
 */
export function frameLink(replay, frame, classes, ...children) {
  if (!frame) return make("span", classes, ...children);
  const link = make("a", classes, ...children);
  link.setAttribute("href", frame.address);
  return onTap(link, () => replay.jump(frame));
}
