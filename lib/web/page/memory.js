// The tab's game, kept through a reload.
import { bytesOf, charactersOf } from "./bytes.js";
/** @import { Choice } from "../types.js" */

const KEY = "starlog";

export function forget() {
  try {
    sessionStorage.removeItem(KEY);
  } catch {
    // A browser may refuse storage, and then nothing was kept.
  }
}

/** @param {Choice} choice */
export function remember({ bytes, ...rest }) {
  try {
    // The bytes stay out of the JSON, whose escapes could outgrow the storage.
    sessionStorage.setItem(KEY, `${JSON.stringify(rest)}\n${charactersOf(bytes)}`);
  } catch {
    forget();
  }
}

/** @returns {?Choice} */
export function recall() {
  try {
    const kept = sessionStorage.getItem(KEY) ?? "";
    const end = kept.indexOf("\n");
    return kept ? { ...JSON.parse(kept.slice(0, end)), bytes: bytesOf(kept.slice(end + 1)) } : null;
  } catch {
    return null;
  }
}
