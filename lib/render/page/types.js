// What the page is given. It only displays: every fact comes from the tools, in the shapes of
// schema/show.json and schema/review.json, with what render/table_json.c and page.c add.

/**
 * @typedef {{name: string, kind: string, factions: string[], cost: number, defense: number,
 *   text: string}} Card
 * @typedef {(?string)[]} Pile a card that the viewer cannot see is null
 * @typedef {{authority: number, play: Pile, hand: ?Pile, secrets: Pile, aside: Pile,
 *   hand_size: number, deck_size: number, discard_size: number, missions: ?number[]}} Side
 * @typedef {{seat: number, trade: number, combat: number, row: Pile, prices: (?number)[],
 *   events: Pile, sides: Side[]}} Table
 * @typedef {{text: string, line: ?number, action?: string, number: number, table?: Table}} Step
 * @typedef {{seat: number, card: ?string, from?: ?string}} Deed
 * @typedef {{bought: Deed[], scrapped: Deed[]}} Deeds
 * @typedef {Deeds & {turn: number, seat: number, decks: Record<string, number>[], trade: number,
 *   combat: number, draws: number, authority: number[], hand: ?string[], row: ?string[],
 *   steps: Step[]}} Turn
 * @typedef {{turn: number, seat: number, text: string, step?: number, lost_at?: number,
 *   loss?: number}} Remark
 * @typedef {{seat: number, decisions: number, luck: number, accuracy: ?number}} Rating
 * @typedef {{summary: string, decided_in: ?number, seats: Rating[],
 *   chances: {turn: number, chance: number}[], turning_points: Remark[], missed_wins?: Remark[],
 *   mistakes?: Remark[]}} Review
 * @typedef {{players: string[], verdict: string, ending: string, winner: ?number, turns: number,
 *   fault: ?{message: string, line: ?number}, tags: Record<string, string>, sets: string[],
 *   variant: ?string, seat: ?number, trusts: string, transcript: Turn[], earlier: Deeds,
 *   cards: Record<string, Card>, review?: Review}} Game
 */

/**
 * One stop of the replay.
 * @typedef {object} Frame
 * @property {Turn} turn
 * @property {string} address
 * @property {string} text
 * @property {Table} table
 * @property {number} number of the actions before it; -1 if it is no action
 * @property {boolean} [isRefused]
 * @property {Remark} [advice] on a mistake or a missed win
 * @property {Remark} [swing] of a turning point
 */

/**
 * What the parts of the page share.
 * @typedef {object} Replay
 * @property {Game} game
 * @property {string[]} names
 * @property {Frame[]} frames
 * @property {(text: string) => (Node|string)[]} rich the text, with its cards and icons
 * @property {(frame: Frame) => void} jump
 * @property {((frame: Frame) => void)[]} followers each is called after every move
 */

export {};
