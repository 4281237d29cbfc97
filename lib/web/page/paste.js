// The paste page: from a log to its game on the screen.
import { byId } from "../../render/page/dom.js";
import { showGame } from "../../render/page/replay.js";
import { listGames, offerToSave, offerVariants, showProgress } from "./bar.js";
import { complain, restoreText, unfold, wireBox } from "./box.js";
import { Engine } from "./engine.js";
import { forget, recall, remember } from "./memory.js";
/** @import { Game } from "../../render/page/types.js" */
/** @import { Choice, Report } from "../types.js" */

/** @param {string} html as sr-show or sr-review writes it */
function openPage(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  /** @type {Game} */
  const game = JSON.parse(page.getElementById("game")?.textContent ?? "");
  return { html, game, title: page.title };
}

class PastePage {
  engine = new Engine();
  title = document.title;

  /** @param {ReturnType<typeof openPage>} page */
  show({ html, game, title }) {
    document.body.classList.add("has-game");
    document.title = title;
    showGame(game);
    offerToSave(html, title);
  }

  /**
   * @param {Choice} choice
   * @param {string} message
   */
  refuse({ file }, message) {
    this.engine.stop();
    document.body.classList.remove("has-game");
    document.title = this.title;
    complain(file ? `${file}: ${message}` : message);
  }

  /**
   * @param {Choice} choice
   * @param {Report & {type: "replay"}} report
   */
  begin(choice, { html, count, variants }) {
    const page = openPage(html);
    const { fault, turns, verdict } = page.game;
    if (fault && !turns && count === 1 && !choice.variant) {
      const place = fault.line ? ` at line ${fault.line}` : "";
      this.refuse(choice, `This log is ${verdict}${place}: ${fault.message}`);
      return;
    }
    unfold(false);
    offerVariants(variants, page.game, choice, this.choose);
    showProgress(0);
    this.show(page);
  }

  /**
   * @param {Choice} choice
   * @param {Report} report
   */
  hear(choice, report) {
    byId("reading").hidden = true;
    if (report.type === "replay") this.begin(choice, report);
    else if (report.type === "list") listGames(report.verdicts, choice, this.choose);
    else if (report.type === "progress") showProgress(report.share);
    else if (report.type === "review") {
      showProgress(null);
      this.show(openPage(report.html));
    } else {
      forget();
      this.refuse(choice, `Starlog failed: ${report.message}`);
    }
  }

  /** @param {Choice} choice */
  start(choice) {
    complain("");
    byId("reading").hidden = false;
    this.engine.start(choice, (report) => this.hear(choice, report));
  }

  /** A new game starts at its beginning. */
  choose = (/** @type {Choice} */ choice) => {
    history.replaceState(null, "", location.href.split("#")[0]);
    scrollTo(0, 0);
    this.start(choice);
    remember(choice);
  };
}

export function startPastePage() {
  const page = new PastePage();
  wireBox((bytes, file) => {
    byId("games").hidden = true;
    page.choose({ bytes, file, index: 0, variant: "" });
  });
  const kept = recall();
  if (!kept) return;
  if (!kept.file) restoreText(kept.bytes);
  unfold(false);
  page.start(kept);
}
