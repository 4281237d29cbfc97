// Charts by turn. A tap on one goes to that turn, or to its mistake.
import { deckSize } from "./decks.js";
import { draw, fill, make, points } from "./dom.js";
import { frameAt, worstFrame } from "./frames.js";
/** @import { Replay, Review } from "./types.js" */
/** @typedef {{svg: SVGElement, x: (turn: number) => number, y: (value: number) => number}} Plot */

const PLOT = { width: 340, height: 150, left: 42, right: 328, top: 10, bottom: 128 };

/**
 * Axes, with a line at each level, and a cursor that follows the replay.
 * @param {Replay} replay
 * @param {string} title
 * @param {number[]} levels from the lowest to the highest
 * @param {(level: number) => string} label
 * @returns {Plot}
 */
function plot(replay, title, levels, label = String) {
  const { width, height, left, right, top, bottom } = PLOT;
  const { frames } = replay;
  const first = frames[0].turn.turn;
  const span = Math.max(1, frames[frames.length - 1].turn.turn - first);
  const [low, high] = [levels[0], levels[levels.length - 1]];
  const x = (/** @type {number} */ turn) => left + ((turn - first) / span) * (right - left);
  const y = (/** @type {number} */ value) =>
    bottom - ((value - low) / (high - low)) * (bottom - top);
  const cursor = draw("line", { class: "cursor", y1: top, y2: bottom });
  const svg = draw(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${title} by turn` },
    cursor,
  );
  for (const level of levels) {
    svg.append(draw("line", { x1: left, x2: right, y1: y(level), y2: y(level) }));
    svg.append(draw("text", { x: left - 6, y: y(level) + 4, "text-anchor": "end" }, label(level)));
  }
  for (let turn = first; turn <= first + span; turn += Math.ceil(span / 8)) {
    svg.append(draw("text", { x: x(turn), y: height - 4, "text-anchor": "middle" }, `${turn}`));
  }
  svg.addEventListener("click", (event) => {
    const box = svg.getBoundingClientRect();
    const at = ((event.clientX - box.left) / box.width) * width;
    const turn = first + Math.round(((at - left) / (right - left)) * span);
    replay.jump(worstFrame(frames, turn) ?? frameAt(frames, turn));
  });
  replay.followers.push(({ turn }) =>
    ["x1", "x2"].forEach((end) => cursor.setAttribute(end, `${x(turn.turn)}`)),
  );
  return { svg, x, y };
}

/**
 * @param {Plot} plot
 * @param {number[][]} series a turn and a value for each point
 */
const pathOf = ({ x, y }, series) =>
  series.map(([turn, value]) => `${x(turn)},${y(value)}`).join(" ");

/**
 * @param {string} title
 * @param {Plot} plot
 * @param {string[]} keys one for each seat
 */
const figure = (title, { svg }, keys) =>
  make(
    "figure",
    "",
    make("h2", "", title),
    svg,
    make("figcaption", "", ...keys.map((key, side) => make("span", `seat${side + 1}`, key))),
  );

/**
 * @param {Replay} replay
 * @param {string} title
 * @param {(side: number) => number[][]} seriesOf
 */
function lineChart(replay, title, seriesOf) {
  const both = [0, 1].map(seriesOf);
  const values = both.flat().map(([, value]) => value);
  const [low, half] = [Math.min(0, ...values), Math.ceil(Math.max(1, ...values) / 2)];
  const axes = plot(replay, title, [low, half, 2 * half]);
  both.forEach((series, side) =>
    axes.svg.append(draw("polyline", { class: `seat${side + 1}`, points: pathOf(axes, series) })),
  );
  return figure(title, axes, [`━━ ${replay.names[0]}`, `╍╍ ${replay.names[1]}`]);
}

/**
 * Seat 1's chance, shaded in the colour of whoever is ahead, with a dot at each mistake.
 * @param {Replay} replay
 * @param {Review} review
 */
export function chanceChart(replay, { chances }) {
  const axes = plot(replay, "Win chance", [0, 50, 100], (level) => `${level}%`);
  const series = chances.map(({ turn, chance }) => [turn, points(chance)]);
  const ends = [series[series.length - 1], series[0]].map(([turn]) => [turn, 50]);
  const middle = axes.y(50);
  [0, middle].forEach((y, side) => {
    const half = { y, height: middle, viewBox: `0 ${y} ${PLOT.width} ${middle}` };
    const area = { class: `seat${side + 1}`, points: pathOf(axes, [...series, ...ends]) };
    axes.svg.append(draw("svg", half, draw("polygon", area)));
  });
  axes.svg.append(
    draw("line", { class: "even", x1: PLOT.left, x2: PLOT.right, y1: middle, y2: middle }),
    draw("polyline", { points: pathOf(axes, series) }),
    ...series
      .filter(([turn]) => worstFrame(replay.frames, turn))
      .map(([turn, value]) => draw("circle", { cx: axes.x(turn), cy: axes.y(value), r: 4 })),
  );
  const [one, two] = replay.names;
  return figure(`${one}'s win chance`, axes, [`▲ ${one} ahead`, `▼ ${two} ahead`]);
}

/** @param {Replay} replay */
export function buildCharts(replay) {
  const turns = replay.game.transcript;
  /** @param {"trade"|"combat"|"draws"} sum */
  const ownTurns = (sum) => (/** @type {number} */ side) =>
    turns.filter((turn) => turn.seat === side + 1).map((turn) => [turn.turn, turn[sum]]);
  fill("charts", [
    lineChart(replay, "Authority", (side) => turns.map((t) => [t.turn, t.authority[side]])),
    lineChart(replay, "Trade", ownTurns("trade")),
    lineChart(replay, "Combat", ownTurns("combat")),
    lineChart(replay, "Extra draws", ownTurns("draws")),
    lineChart(replay, "Deck size", (side) => turns.map((t) => [t.turn, deckSize(t.decks[side])])),
  ]);
}
