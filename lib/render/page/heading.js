// The top of the page: who played, the verdict, and what decided the game.
import { byId, fill, make } from "./dom.js";
import { frameOfSwing } from "./frames.js";
import { frameLink } from "./links.js";
/** @import { Game, Replay } from "./types.js" */

const MOST_SETS = 5;
/** @type {Record<string, string>} */
const WAYS = { missions: " by missions", concession: " by concession", awarded: " by award" };

/** @param {Replay} replay */
function resultOf({ game, names }) {
  const { winner, ending, turns, fault } = game;
  if (winner) return [`${names[winner - 1]} wins${WAYS[ending] ?? ""} in turn ${turns}`];
  return fault ? [] : [`Unfinished in turn ${turns}`];
}

/** @param {Game} game */
function setsOf({ sets }) {
  const more = sets.length > MOST_SETS + 1 ? ` and ${sets.length - MOST_SETS} more` : "";
  return sets.length ? [`Sets: ${(more ? sets.slice(0, MOST_SETS) : sets).join(", ")}${more}`] : [];
}

/** @param {Replay} replay */
function factsOf(replay) {
  const { game, names } = replay;
  return [
    ...resultOf(replay),
    ...(game.seat ? [`Only what ${names[game.seat - 1]} could see`] : []),
    ...Object.entries(game.tags).map(([name, value]) => `${name}: ${value}`),
    ...setsOf(game),
    ...(game.trusts ? [`Taken on trust: ${game.trusts}`] : []),
  ];
}

/** @param {Replay} replay */
function troubleOf(replay) {
  const { game, frames } = replay;
  if (game.fault) {
    const { line, message } = game.fault;
    const refusal = frames.find((frame) => frame.isRefused);
    const text = `This log is ${game.verdict}${line ? ` at line ${line}` : ""}: ${message}`;
    const link = refusal ? frameLink(replay, refusal, "button", "Show it") : "";
    return [make("span", "", ...replay.rich(text)), link];
  }
  return frames.length ? [] : [`Those turns are not in this game, whose last is ${game.turns}.`];
}

/** @param {Replay} replay */
function storyOf(replay) {
  const { review, winner, fault } = replay.game;
  if (!review || fault) return [];
  const turn = review.decided_in;
  const frame = turn && winner ? frameOfSwing(replay.frames, { turn, seat: winner }) : undefined;
  const count = (review.mistakes?.length ?? 0) + (review.missed_wins?.length ?? 0);
  const list = make("button", "button quiet", `${count} mistake${count > 1 ? "s" : ""}`);
  list.onclick = () => byId("remarks").scrollIntoView();
  return [
    make("span", "", ...replay.rich(review.summary)),
    frame ? frameLink(replay, frame, "button", `Show turn ${turn}`) : "",
    count ? list : "",
  ];
}

/** @param {Replay} replay */
export function buildHeading(replay) {
  const { game, names } = replay;
  const [one, two] = names.map((name, side) => make("span", `seat${side + 1}`, name));
  fill("title", game.turns ? [one, " against ", two] : ["No game to show"]);
  byId("verdict").textContent = game.verdict;
  byId("verdict").className = game.verdict;
  fill("result", [factsOf(replay).join(" · ")]);
  fill("fault", troubleOf(replay));
  fill("story", storyOf(replay));
}
