// Runs the library. Each game gets a worker of its own, since only ending one stops a review.
import { byId } from "../../render/page/dom.js";
import { bytesOf } from "./bytes.js";
/** @import { Choice, Report } from "../types.js" */

export class Engine {
  script = URL.createObjectURL(new Blob([byId("worker").textContent], { type: "text/javascript" }));
  module = this.compile();
  /** @type {?Worker} */
  worker = null;

  async compile() {
    return WebAssembly.compile(bytesOf(atob(byId("library").textContent)));
  }

  stop() {
    this.worker?.terminate();
    this.worker = null;
  }

  /**
   * Calls off any other game.
   * @param {Choice} choice
   * @param {(report: Report) => void} listen
   */
  start(choice, listen) {
    this.stop();
    const worker = (this.worker = new Worker(this.script));
    /** @param {Report} report */
    const hear = (report) => {
      if (worker !== this.worker) return;
      if (report.type === "review" || report.type === "failure") this.stop();
      listen(report);
    };
    worker.onmessage = ({ data }) => hear(data);
    this.module.then(
      (module) => worker.postMessage({ module, choice }),
      (error) =>
        hear({ type: "failure", message: `this browser cannot run it (${error.message})` }),
    );
  }
}
