// The list of actions beside the table.
import { byId, make, points } from "./dom.js";
import { onTap } from "./links.js";
/** @import { Frame, Replay } from "./types.js" */

/**
 * @param {Replay} replay
 * @param {Frame} frame
 */
function stepView(replay, frame) {
  const { advice, isRefused, text } = frame;
  const mark = advice ? make("span", "loss", `−${points(advice.loss ?? 0)}`) : "";
  const classes = `step${advice ? " mistake" : ""}${isRefused ? " refused" : ""}`;
  return make("div", classes, mark, ...replay.rich(text));
}

/**
 * @param {Replay} replay
 * @param {(frame: Frame) => void} visit
 */
export function buildTranscript(replay, visit) {
  const list = byId("transcript");
  /** @type {Map<Frame, HTMLElement>} */
  const steps = new Map();
  list.replaceChildren();
  replay.frames.forEach((frame, index) => {
    const { turn } = frame;
    if (turn !== replay.frames[index - 1]?.turn) {
      const title = `Turn ${turn.turn}: ${replay.names[turn.seat - 1]}`;
      list.append(onTap(make("h2", `seat${turn.seat}`, title), () => visit(frame)));
    }
    const step = onTap(stepView(replay, frame), () => visit(frame));
    steps.set(frame, step);
    list.append(step);
  });
  replay.followers.push((frame) => {
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const step = /** @type {HTMLElement} */ (steps.get(frame));
    step.setAttribute("aria-current", "true");
    const top = step.offsetTop - list.scrollTop;
    const margin = 2 * step.offsetHeight;
    if (top < margin || top > list.clientHeight - margin) {
      list.scrollTop = step.offsetTop - list.clientHeight / 3;
    }
  });
}
