// Each player's cards as a turn begins.
import { cardName, factionOf, tint } from "./cards.js";
import { fill, make, tally } from "./dom.js";
/** @import { Card, Replay, Turn } from "./types.js" */

/** @param {Record<string, number>} deck */
export const deckSize = (deck) => Object.values(deck).reduce((sum, copies) => sum + copies, 0);

/**
 * @param {string} label
 * @param {[Card, number][]} cards
 */
function deckLine(label, cards) {
  const items = cards.map(([card, copies]) =>
    make("li", "", cardName(card), copies > 1 ? ` ×${copies}` : ""),
  );
  const list = items.length ? make("ul", "", ...items) : make("p", "faint", "nothing");
  return make("div", "deck-line", make("h3", "", label), list);
}

/**
 * @param {Replay} replay
 * @param {Turn} turn
 * @param {number} side
 * @param {"bought"|"scrapped"} kind
 */
function deedsBefore({ game }, turn, side, kind) {
  const turns = game.transcript.filter((other) => other.turn < turn.turn);
  const deeds = [game.earlier, ...turns].flatMap((other) => other[kind]);
  return tally(
    deeds.flatMap(({ seat, from, card }) =>
      card && seat === side + 1 && from !== "row" ? [game.cards[card]] : [],
    ),
  );
}

/**
 * @param {Replay} replay
 * @param {Turn} turn
 * @param {number} side
 */
function deckView(replay, turn, side) {
  const deck = turn.decks[side];
  const cards = Object.keys(deck)
    .map((name) => replay.game.cards[name])
    .sort((a, b) => b.cost - a.cost);
  const lines = [...new Set(cards.map(factionOf))].sort().map((faction) => {
    const own = cards.filter((card) => factionOf(card) === faction);
    const line = deckLine(
      faction,
      own.map((card) => [card, deck[card.name]]),
    );
    return tint(line, own[0]);
  });
  const size = cards.length ? `${deckSize(deck)} cards as turn ${turn.turn} begins` : "not shown";
  return make(
    "div",
    "",
    make("h2", `seat${side + 1}`, `${replay.names[side]}: ${size}`),
    ...lines,
    deckLine("Bought", deedsBefore(replay, turn, side, "bought")),
    deckLine("Scrapped", deedsBefore(replay, turn, side, "scrapped")),
  );
}

/**
 * @param {Replay} replay
 * @param {Turn} turn
 */
export const showDecks = (replay, turn) =>
  fill("decks", [deckView(replay, turn, 0), deckView(replay, turn, 1)]);
