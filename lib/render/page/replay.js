// The replay: its parts, and moving through it by buttons, keys and the address.
import { enricher, showCardsOnDemand } from "./cards.js";
import { buildCharts } from "./charts.js";
import { showDecks } from "./decks.js";
import { showDock } from "./dock.js";
import { byId } from "./dom.js";
import { frameAt, frameAtAddress, listFrames } from "./frames.js";
import { buildHeading } from "./heading.js";
import { buildReview } from "./review.js";
import { showTable } from "./table.js";
import { buildTranscript } from "./transcript.js";
/** @import { Frame, Game, Replay } from "./types.js" */

/** Scrolls down to all of the table, but leaves alone a reader who is past it. */
function revealTable() {
  if (byId("table").getBoundingClientRect().top > 0)
    byId("table").scrollIntoView({ block: "nearest" });
}

/** Where the replay stands. Back undoes a jump, or a whole run of steps. */
class Playhead {
  isStepping = false;

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.frame = replay.frames[0];
  }

  /** @param {Frame} frame */
  show(frame) {
    this.frame = frame;
    for (const follow of this.replay.followers) follow(frame);
  }

  /** @param {Frame} frame */
  go(frame, isStep = false) {
    if (frame === this.frame) return;
    const goesOn = isStep && this.isStepping;
    this.isStepping = isStep;
    this.show(frame);
    if (isStep) revealTable();
    try {
      history[goesOn ? "replaceState" : "pushState"](null, "", frame.address);
    } catch {
      // Safari refuses more than 100 changes in 10 seconds, which a held key can ask for.
    }
  }

  /** @param {number} actions */
  stepBy(actions) {
    const { frames } = this.replay;
    this.go(frames[frames.indexOf(this.frame) + actions] ?? this.frame, true);
  }

  /** @param {number} turns */
  turnBy(turns) {
    this.go(frameAt(this.replay.frames, this.frame.turn.turn + turns), true);
  }

  followAddress() {
    const { frames } = this.replay;
    const start = frames.find((frame) => frame.isRefused) ?? frames[0];
    this.isStepping = false;
    this.show(frameAtAddress(frames, location.hash) ?? start);
  }
}

/**
 * Up and Down are left to scroll the page, unless the slider has the focus.
 * @param {Playhead} playhead
 * @param {KeyboardEvent} event
 */
function obeyKey(playhead, event) {
  const target = /** @type {Element} */ (event.target);
  const way = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 }[event.key];
  const isUpright = ["ArrowUp", "ArrowDown"].includes(event.key);
  if (!way || event.altKey || event.ctrlKey || event.metaKey) return;
  if (target.matches("textarea, select") || (isUpright && !target.matches("#slider"))) return;
  event.preventDefault();
  if (isUpright || event.shiftKey) playhead.turnBy(way);
  else playhead.stepBy(way);
}

/**
 * @param {Playhead} playhead
 * @param {AbortSignal} signal
 */
function wireControls(playhead, signal) {
  const { frames, followers } = playhead.replay;
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  byId("back").onclick = () => playhead.stepBy(-1);
  byId("next").onclick = () => playhead.stepBy(1);
  byId("turn-back").onclick = () => playhead.turnBy(-1);
  byId("turn-next").onclick = () => playhead.turnBy(1);
  slider.max = `${frames.length - 1}`;
  slider.oninput = () => playhead.go(frames[Number(slider.value)], true);
  followers.push((frame) => (slider.value = `${frames.indexOf(frame)}`));
  document.addEventListener("keydown", (event) => obeyKey(playhead, event), { signal });
  window.addEventListener("hashchange", () => playhead.followAddress(), { signal });
}

let mounted = new AbortController();

/**
 * Shows the game at the frame that the address names, in place of any other game.
 * @param {Game} game
 */
export function showGame(game) {
  mounted.abort();
  mounted = new AbortController();
  const names = game.players.map((name, side) => name || `Player ${side + 1}`);
  /** @type {Replay} */
  const replay = {
    game,
    names,
    frames: listFrames(game),
    rich: enricher(game.cards, names),
    jump(frame) {
      playhead.go(frame);
      byId("table").scrollIntoView();
    },
    followers: [
      (frame) => showDock(replay, frame),
      (frame) => showTable(replay, frame),
      (frame) => showDecks(replay, frame.turn),
    ],
  };
  const playhead = new Playhead(replay);
  buildHeading(replay);
  showCardsOnDemand(game.cards, mounted.signal);
  byId("stage").hidden = byId("dock").hidden = replay.frames.length === 0;
  if (replay.frames.length === 0) return;
  buildTranscript(replay, (frame) => playhead.go(frame));
  buildReview(replay);
  buildCharts(replay);
  wireControls(playhead, mounted.signal);
  playhead.followAddress();
  if (location.hash) revealTable();
}
