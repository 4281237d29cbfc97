// The bar that stays in sight: the win chance, the present action, and any advice on it.
import { byId, fill, make, points } from "./dom.js";
/** @import { Frame, Replay } from "./types.js" */

/**
 * Seat 1's, as the turn began, or as the game ended.
 * @param {Replay} replay
 * @param {Frame} frame
 */
function chanceAt({ game, frames }, frame) {
  const isOver = frame === frames.at(-1) && frame.turn.turn === game.turns;
  if (game.review && game.winner && isOver && !game.fault) return 2 - game.winner;
  return game.review?.chances.find(({ turn }) => turn === frame.turn.turn)?.chance;
}

/**
 * @param {Replay} replay
 * @param {number} chance
 */
function chanceBar({ names }, chance) {
  const shares = [points(chance), 100 - points(chance)];
  const [one, two] = shares.map((share, side) =>
    make("span", `seat${side + 1}`, make("span", "", names[side]), make("b", "", ` ${share}%`)),
  );
  const bar = make("span", "bar");
  bar.style.setProperty("--share", `${shares[0]}%`);
  return [one, bar, two];
}

/**
 * @param {Replay} replay
 * @param {Frame} frame
 */
export function showDock(replay, frame) {
  const { turn, text, advice, swing } = frame;
  const chance = chanceAt(replay, frame);
  fill("chance", chance === undefined ? [] : chanceBar(replay, chance));
  const who = make("b", `seat${turn.seat}`, `Turn ${turn.turn}, ${replay.names[turn.seat - 1]}: `);
  fill("caption", [who, ...replay.rich(text)]);
  fill("advice", [
    ...(advice ? [make("p", "mistake", ...replay.rich(advice.text))] : []),
    ...(swing ? [make("p", "", ...replay.rich(`Turning point: ${swing.text}.`))] : []),
  ]);
  // The page scrolls clear of the dock, however tall that is.
  document.documentElement.style.setProperty("--dock", `${byId("dock").offsetHeight}px`);
}
