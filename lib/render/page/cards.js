// Cards: on the table, named in text, and held up to be read.
import { byId, make } from "./dom.js";
/** @import { Card } from "./types.js" */

/** @param {Card} card */
export const factionOf = (card) => card.factions.join(" / ") || "Unaligned";

/** @param {string} [faction] */
const colourOf = (faction = "Unaligned") => `var(--${faction.split(" ")[0].toLowerCase()})`;

/**
 * @param {HTMLElement} element
 * @param {Card} card
 */
export function tint(element, { factions }) {
  element.style.setProperty("--faction", colourOf(factions[0]));
  element.style.setProperty("--other-faction", colourOf(factions.at(-1)));
  return element;
}

/**
 * A number and its icon. The unit's word is always there, for those who cannot see the icon.
 * @param {number|string} number
 * @param {string} unit
 */
export const amount = (number, unit) =>
  make("span", `amount of-${unit.toLowerCase()}`, `${number}`, make("span", "unit", ` ${unit}`));

/** @param {string} text */
const withIcons = (text) =>
  text.split(/([+-]?\d+ (?:Trade|Combat|Authority))\b/).map((part, index) => {
    const [number, unit] = part.split(" ");
    return index % 2 ? amount(number, unit) : part;
  });

/**
 * @param {HTMLElement} element
 * @param {Card} card
 */
function standFor(element, card) {
  element.dataset.card = card.name;
  return tint(element, card);
}

/** @param {Card} card */
export const cardName = (card) => standFor(make("span", "card-name", card.name), card);

/**
 * Returns a function that finds the cards in a text. The longest name wins, be it a player's.
 * @param {Record<string, Card>} cards
 * @param {string[]} players
 */
export function enricher(cards, players) {
  const names = [...Object.keys(cards), ...players]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[^\w ]/g, "\\$&"));
  const pattern = new RegExp(`\\b(${names.join("|")})(?!\\w)`);
  return (/** @type {string} */ text) =>
    text.split(pattern).flatMap((part, index) => {
      if (index % 2 === 0) return withIcons(part);
      return [Object.hasOwn(cards, part) ? cardName(cards[part]) : part];
    });
}

/**
 * @param {Card} card
 * @param {?number} price
 */
function face(card, price) {
  const defense = card.defense ? amount(card.defense, "defense") : "";
  const cost = price === null ? "" : make("span", "cost", amount(price, "Trade"));
  const lines = card.text.split("\n").map((line) => make("span", "", ...withIcons(line)));
  return [
    make("b", "", card.name),
    make("span", "figures", cost, defense),
    make("small", "", `${factionOf(card)} ${card.kind}`),
    make("span", "abilities", ...lines),
  ];
}

/**
 * @param {Card} card
 * @param {{copies?: number, price?: ?number}} details
 */
export function cardTile(card, { copies = 1, price = null }) {
  const tile = standFor(make("button", `card ${card.kind}`, ...face(card, price)), card);
  if (copies > 1) tile.append(make("span", "copies", `×${copies}`));
  return tile;
}

export const cardBack = (copies = 1) =>
  make(
    "span",
    "card back",
    make("span", "unit", "a hidden card"),
    copies > 1 ? make("span", "copies", `×${copies}`) : "",
  );

/** @param {Event} event */
export const cardUnder = (event) =>
  /** @type {?HTMLElement} */ (
    event.target instanceof Element ? event.target.closest("[data-card]") : null
  );

/**
 * Above its name, or below it if there is no room, and never off the screen.
 * @param {HTMLElement} tip
 * @param {DOMRect} name
 */
function placeTip(tip, name) {
  const gap = 8;
  const room = document.documentElement.clientWidth - tip.offsetWidth - gap;
  const above = name.top - tip.offsetHeight - gap;
  tip.style.left = `${Math.max(gap, Math.min(room, name.left))}px`;
  tip.style.top = `${above >= 0 ? above : name.bottom + gap}px`;
}

/**
 * @param {Record<string, Card>} cards
 * @param {AbortSignal} signal
 */
export function showCardsOnDemand(cards, signal) {
  const tip = byId("card-text");
  /** @type {?HTMLElement} */
  let held = null;
  /** @param {?HTMLElement} name */
  function holdUp(name) {
    held = name;
    tip.hidden = !name;
    if (!name) return;
    const card = cards[name.dataset.card ?? ""];
    tint(tip, card).replaceChildren(...face(card, card.cost || null));
    placeTip(tip, name.getBoundingClientRect());
  }
  // A tap sends a mouseover too.
  for (const type of ["mouseover", "focusin", "click"]) {
    document.addEventListener(type, (event) => holdUp(cardUnder(event)), { signal });
  }
  document.addEventListener("keydown", () => holdUp(null), { signal });
  document.addEventListener("scroll", () => holdUp(held?.isConnected ? held : null), {
    signal,
    capture: true,
  });
}
