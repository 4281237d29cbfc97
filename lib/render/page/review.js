// The review: how well each played, the turning points, and the mistakes.
import { chanceChart } from "./charts.js";
import { fill, make, points } from "./dom.js";
import { frameOfAdvice, frameOfSwing } from "./frames.js";
import { frameLink } from "./links.js";
/** @import { Frame, Rating, Remark, Replay } from "./types.js" */

/** @param {number} share */
const signed = (share) => `${points(share) > 0 ? "+" : ""}${points(share)}`;

/**
 * @param {Replay} replay
 * @param {Rating} rating
 */
function ratingView({ names }, { seat, accuracy, decisions, luck }) {
  const figures = [
    [`${Math.round(accuracy ?? 100)}%`, "accuracy"],
    [signed(decisions), "decisions"],
    [signed(luck), "luck"],
  ];
  return make(
    "div",
    `rating seat${seat}`,
    make("h3", "", names[seat - 1]),
    ...figures.map(([value, label]) => make("p", "", make("b", "", value), ` ${label}`)),
  );
}

/** @param {Replay} replay */
function ratingsView(replay) {
  const { review, transcript } = replay.game;
  if (!review?.seats.length) return [];
  const unseen =
    (transcript[0].row ? "" : " Choices that the log does not show count as luck.") +
    (review.seats.length > 1 ? "" : " The other player's decisions count as luck.");
  return [
    ...review.seats.map((rating) => ratingView(replay, rating)),
    make("p", "faint", `Decisions and luck are in points of win chance.${unseen}`),
  ];
}

/**
 * @param {Replay} replay
 * @param {string} title
 * @param {Remark[]} remarks
 * @param {(frames: Frame[], remark: Remark) => Frame|undefined} frameOf
 */
function remarksView(replay, title, remarks, frameOf) {
  const links = remarks.map((remark) =>
    frameLink(
      replay,
      frameOf(replay.frames, remark),
      "remark",
      make("b", `seat${remark.seat}`, `Turn ${remark.turn}`),
      " ",
      make("span", "", ...replay.rich(remark.text)),
    ),
  );
  return [make("h2", "", title), ...(links.length ? links : [make("p", "faint", "None found.")])];
}

/** @param {Replay} replay */
export function buildReview(replay) {
  const { review } = replay.game;
  if (!review?.chances.length) return fill("review", []);
  const { turning_points: swings, missed_wins: wins, mistakes } = review;
  const remarks = make(
    "div",
    "",
    ...(wins?.length ? remarksView(replay, "Missed wins", wins, frameOfAdvice) : []),
    ...(mistakes ? remarksView(replay, "Mistakes", mistakes, frameOfAdvice) : []),
    ...remarksView(replay, "Turning points", swings, frameOfSwing),
  );
  remarks.id = "remarks";
  fill("review", [make("div", "", chanceChart(replay, review), ...ratingsView(replay)), remarks]);
}
