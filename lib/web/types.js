// What the page and its worker say to each other.

/**
 * @typedef {object} Choice
 * @property {Uint8Array} bytes of a log in any form
 * @property {string} file its name, or nothing if it was pasted
 * @property {number} index of the game, from 0
 * @property {string} variant as --variant takes it, or nothing
 */

/**
 * A part of what schema/verify.json describes.
 * @typedef {{game: number, players: string[], verdict: string, turns: number}} Verdict
 */

/**
 * They come in this order. A failure may come at any time, and is the last.
 * @typedef {{type: "replay", html: string, count: number, variants: Record<string, string>}
 *   | {type: "list", verdicts: Verdict[]}
 *   | {type: "progress", share: number}
 *   | {type: "review", html: string}
 *   | {type: "failure", message: string}} Report
 */

export {};
