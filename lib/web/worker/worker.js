// All the work on one game, off the main thread: the replay first, and the review last.
import { Library } from "./library.js";
/** @import { Choice, Report } from "../types.js" */

/** @param {Report} news */
const report = (news) => postMessage(news);

/**
 * @param {Library} library
 * @param {Uint8Array} bytes
 * @param {string} variant
 */
const read = (library, bytes, variant) =>
  library.call("starlog_read", bytes, bytes.length, 0, variant || 0);

/**
 * @param {Library} library
 * @param {number} log
 */
const verdictsOf = (library, log) =>
  Array.from({ length: library.calls.starlog_count(log) }, (_, index) =>
    JSON.parse(library.callForText("starlog_verify", log, index)),
  );

/**
 * @param {WebAssembly.Module} module
 * @param {Choice} choice
 */
function work(module, { bytes, index, variant }) {
  const library = new Library(module, (done, count) =>
    report({ type: "progress", share: done / count }),
  );
  const log = read(library, bytes, variant);
  const count = library.calls.starlog_count(log);
  const variants = JSON.parse(library.callForText("sr_web_variants"));
  const html = library.callForText("starlog_show", log, index, "html", 0);
  report({ type: "replay", html, count, variants });
  if (count > 1) {
    // The variant was picked for one game, and must not make the others look illegal.
    const verdicts = verdictsOf(library, variant ? read(library, bytes, "") : log);
    verdicts[index] = JSON.parse(library.callForText("starlog_verify", log, index));
    report({ type: "list", verdicts });
  }
  report({ type: "review", html: library.callForText("sr_web_review", log, index) });
}

onmessage = ({ data }) => {
  try {
    work(data.module, data.choice);
  } catch (error) {
    report({ type: "failure", message: /** @type {Error} */ (error).message });
  }
};
