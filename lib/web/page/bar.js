// The bar above a game: which game and variant, how far the review is, and saving.
import { byId } from "../../render/page/dom.js";
/** @import { Game } from "../../render/page/types.js" */
/** @import { Choice, Verdict } from "../types.js" */

const gameList = /** @type {HTMLSelectElement} */ (byId("games"));
const variantList = /** @type {HTMLSelectElement} */ (byId("variants"));
const saveLink = /** @type {HTMLAnchorElement} */ (byId("save"));

/** @param {?number} share of the review that is done, or null if none is under way */
export function showProgress(share) {
  byId("reviewing").hidden = share === null;
  /** @type {HTMLProgressElement} */ (byId("progress")).value = share ?? 0;
}

/** @param {Verdict} verdict */
function labelOf({ game, players, verdict, turns }) {
  const names = players.map((name, side) => name || `Player ${side + 1}`).join(" against ");
  return turns ? `${game}. ${names}: ${verdict}, ${turns} turns` : `${game}. ${verdict}`;
}

/**
 * @param {Verdict[]} verdicts
 * @param {Choice} choice
 * @param {(choice: Choice) => void} choose
 */
export function listGames(verdicts, choice, choose) {
  gameList.replaceChildren();
  for (const verdict of verdicts) gameList.add(new Option(labelOf(verdict), `${verdict.game}`));
  gameList.selectedIndex = choice.index;
  gameList.hidden = false;
  gameList.onchange = () => choose({ ...choice, index: gameList.selectedIndex, variant: "" });
}

/**
 * Only where a variant may be the cause of a fault, or one is picked.
 * @param {Record<string, string>} variants
 * @param {Game} game
 * @param {Choice} choice
 * @param {(choice: Choice) => void} choose
 */
export function offerVariants(variants, game, choice, choose) {
  const options = Object.entries(variants).map(([key, name]) => new Option(name, key));
  variantList.replaceChildren(new Option("No variant", ""), ...options);
  variantList.value = choice.variant;
  variantList.onchange = () => choose({ ...choice, variant: variantList.value });
  const variant = game.fault?.message.match(/--variant ([a-z-]+)/)?.[1] ?? "";
  const isSuggested = Object.hasOwn(variants, variant);
  variantList.hidden = isSuggested || !(choice.variant || (game.fault && !game.variant));
  byId("suggested").hidden = !isSuggested;
  byId("suggested").textContent = `Judge under ${variants[variant]}`;
  byId("suggested").onclick = () => choose({ ...choice, variant });
}

/**
 * @param {string} html
 * @param {string} title
 */
export function offerToSave(html, title) {
  URL.revokeObjectURL(saveLink.href);
  saveLink.href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  saveLink.download = `${title}.html`;
}
