// The table: both players, and the trade row between them.
import { amount, cardBack, cardTile } from "./cards.js";
import { fill, make, tally } from "./dom.js";
/** @import { Frame, Pile, Replay, Table } from "./types.js" */

/**
 * @param {string} label
 * @param {HTMLElement[]} tiles
 */
const lane = (label, tiles, classes = "lane") =>
  tiles.length ? make("div", classes, make("h3", "", label), make("div", "cards", ...tiles)) : "";

/**
 * @param {Replay} replay
 * @param {Pile} pile
 */
const tilesOf = ({ game }, pile) =>
  tally(pile).map(([name, copies]) =>
    name ? cardTile(game.cards[name], { copies }) : cardBack(copies),
  );

/**
 * @param {Replay} replay
 * @param {Table} table
 * @param {number} side
 */
function plaque({ names }, table, side) {
  const own = table.sides[side];
  const pools = [amount(table.trade, "Trade"), amount(table.combat, "Combat")];
  const piles = [
    `Hand ${own.hand_size}`,
    `Deck ${own.deck_size}`,
    `Discards ${own.discard_size}`,
    ...(own.missions ? [`Missions ${own.missions.join(" of ")}`] : []),
  ];
  return make(
    "div",
    "plaque",
    make("h2", "", names[side]),
    make("p", "authority", amount(own.authority, "Authority")),
    make("p", "pools", ...(table.seat === side + 1 ? pools : [])),
    make("p", "piles", ...piles.map((text) => make("span", "", text))),
  );
}

/**
 * @param {Replay} replay
 * @param {Table} table
 * @param {number} side
 */
function sideView(replay, table, side) {
  const own = table.sides[side];
  const isShip = (/** @type {?string} */ name) => replay.game.cards[name ?? ""]?.kind === "ship";
  const inPlay = [...own.play.filter((name) => !isShip(name)), ...own.play.filter(isShip)];
  return make(
    "div",
    `side seat${side + 1}${table.seat === side + 1 ? " active" : ""}`,
    plaque(replay, table, side),
    make(
      "div",
      "lanes",
      lane("In play", tilesOf(replay, inPlay)),
      own.hand
        ? lane("Hand", tilesOf(replay, own.hand))
        : lane("Hand", own.hand_size ? [cardBack(own.hand_size)] : [], "lane unseen"),
      lane("Face down", tilesOf(replay, own.secrets)),
      lane("Set aside", tilesOf(replay, own.aside)),
    ),
  );
}

/**
 * @param {Replay} replay
 * @param {Table} table
 */
function rowView(replay, table) {
  const { cards, transcript } = replay.game;
  const tiles = table.row.map((name, place) =>
    name ? cardTile(cards[name], { price: table.prices[place] }) : cardBack(),
  );
  const note = transcript[0].row ? "" : make("p", "", "The log shows only the cards taken next.");
  return make(
    "div",
    "row",
    make("div", "plaque", make("h2", "", "Trade row"), note),
    make(
      "div",
      "lanes",
      make("div", "cards offers", ...tiles),
      lane("Events this turn", tilesOf(replay, table.events)),
    ),
  );
}

/**
 * The viewer's own seat is the nearer. Advice is shown with the table that the player faced.
 * @param {Replay} replay
 * @param {Frame} frame
 */
export function showTable(replay, frame) {
  const before = replay.frames[replay.frames.indexOf(frame) - 1];
  const { advice, number } = frame;
  const { table } = (advice?.lost_at ?? advice?.step) === number ? before : frame;
  const near = (replay.game.seat ?? 1) - 1;
  fill("table", [
    sideView(replay, table, 1 - near),
    rowView(replay, table),
    sideView(replay, table, near),
  ]);
}
