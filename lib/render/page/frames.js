// The stops of a replay, and which of them an address or a remark means.
/** @import { Frame, Game, Remark, Turn } from "./types.js" */

/**
 * @param {Turn} turn
 * @param {number} place
 */
const addressOf = (turn, place) => `#turn-${turn.turn}${place ? `-${place}` : ""}`;

/**
 * @param {Frame[]} frames
 * @param {number} number
 */
const framesOfTurn = (frames, number) => frames.filter((frame) => frame.turn.turn === number);

/**
 * A pass has no frame, and belongs to the action that asked for it.
 * @param {Frame[]} frames
 * @param {Remark} remark
 */
export const frameOfAdvice = (frames, { turn, step = 0, lost_at: number = step }) =>
  framesOfTurn(frames, turn).findLast((frame) => frame.number <= number);

/**
 * The turn's costliest mistake, if it has one.
 * @param {Frame[]} frames
 * @param {number} number
 * @param {number} [seat] whose mistakes are left out
 * @returns {Frame|undefined}
 */
export const worstFrame = (frames, number, seat) =>
  framesOfTurn(frames, number)
    .filter(({ advice }) => advice && advice.seat !== seat)
    .sort((a, b) => (b.advice?.loss ?? 0) - (a.advice?.loss ?? 0))[0];

/**
 * What best shows a turn that went the seat's way: the other's mistake, or else its last action.
 * @param {Frame[]} frames
 * @param {{turn: number, seat: number}} swing
 */
export function frameOfSwing(frames, { turn, seat }) {
  const own = framesOfTurn(frames, turn);
  return worstFrame(frames, turn, seat) ?? own.at(own.at(-1) === frames.at(-1) ? -1 : -2);
}

/**
 * The nearest to that place in that turn.
 * @param {Frame[]} frames
 * @param {number} number
 */
export function frameAt(frames, number, place = 0) {
  const own = framesOfTurn(frames, Math.max(number, frames[0].turn.turn));
  return own[Math.min(place, own.length - 1)] ?? frames[frames.length - 1];
}

/**
 * @param {Frame[]} frames
 * @param {string} address
 */
export function frameAtAddress(frames, address) {
  const parts = /^#turn-(\d+)(?:-(\d+))?$/.exec(address);
  return parts && frameAt(frames, Number(parts[1]), Number(parts[2] ?? 0));
}

/**
 * @param {Frame[]} frames
 * @param {Game} game
 */
function addRefusal(frames, { fault, turns, verdict }) {
  const last = frames.at(-1);
  if (!fault || last?.turn.turn !== turns) return;
  const place = fault.line ? ` at line ${fault.line}` : "";
  frames.push({
    ...last,
    address: addressOf(last.turn, last.turn.steps.length),
    text: `${verdict}${place}: ${fault.message.replace(/^turn \d+[,:] /, "")}`,
    number: Infinity,
    isRefused: true,
  });
}

/**
 * @param {Frame[]} frames
 * @param {Game} game
 */
function addRemarks(frames, { review }) {
  for (const advice of [review?.mistakes ?? [], review?.missed_wins ?? []].flat()) {
    const frame = frameOfAdvice(frames, advice);
    if (frame) frame.advice ??= advice;
  }
  for (const swing of review?.turning_points ?? []) {
    const frame = frameOfSwing(frames, swing);
    if (frame) frame.swing = swing;
  }
}

/** @param {Game} game */
export function listFrames(game) {
  /** @type {Frame[]} */
  const frames = [];
  for (const turn of game.transcript) {
    turn.steps.forEach((step, place) =>
      frames.push({
        turn,
        address: addressOf(turn, place),
        text: step.text || "the turn begins",
        table: step.table ?? frames[frames.length - 1].table,
        number: step.action ? step.number : -1,
      }),
    );
  }
  addRefusal(frames, game);
  addRemarks(frames, game);
  return frames;
}
