// The replay page. It only displays: every fact comes from the transcript, whose shape
// schema/show.json and schema/review.json describe.

/**
 * @typedef {{name: string, kind: string, factions: string[], cost: number, defense: number,
 *   text: string}} Card
 * @typedef {{authority: number, play: string[], hand: ?string[]}} Side
 * @typedef {{seat: number, trade: number, combat: number, row: ?string[], sides: Side[]}} Table
 * @typedef {{text: string, table?: Table}} Step
 * @typedef {{seat: number, card: string, from?: ?string}} Deed
 * @typedef {{turn: number, seat: number, decks: Record<string, number>[], bought: Deed[],
 *   scrapped: Deed[], trade: number, combat: number, draws: number, authority: number[],
 *   steps: Step[]}} Turn
 * @typedef {{turn: number, text: string}} Remark
 * @typedef {{chances: {turn: number, chance: number}[], turning_points: Remark[],
 *   missed_wins: Remark[], mistakes: Remark[]}} Review
 * @typedef {{players: string[], verdict: string, ending: string, winner: ?number, turns: number,
 *   fault: ?{message: string}, tags: Record<string, string>, sets: string[], transcript: Turn[],
 *   cards: Record<string, Card>, review?: Review}} Game
 * @typedef {{turn: Turn, text: string, table: Table, button: HTMLElement}} Frame
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Game} */
const game = JSON.parse(byId("game").textContent ?? "");
const turns = game.transcript;
const names = game.players.map((name, side) => name || `Player ${side + 1}`);
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
/** @type {Frame[]} */
const frames = [];
/** @type {((turn: number) => void)[]} */
const cursors = [];
let current = 0;

/**
 * Strings become text nodes, so a name is never read as markup.
 * @param {string} tag
 * @param {string} classes
 * @param {...(Node|string)} children
 */
function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string|number>} attributes
 * @param {...(Node|string)} children
 */
function draw(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {Card} card */
const factionOf = (card) => card.factions.join(" / ") || "Unaligned";

/**
 * @param {HTMLElement} element
 * @param {string} faction
 */
function tint(element, faction) {
  element.style.setProperty("--faction", `var(--${faction.split(" ")[0].toLowerCase()})`);
  return element;
}

/**
 * @param {string} name
 * @param {number} copies
 */
const counted = (name, copies) => (copies > 1 ? `${copies} × ${name}` : name);

/** @param {string[]} list */
function tally(list) {
  /** @type {Map<string, number>} */
  const copies = new Map();
  for (const name of list) copies.set(name, (copies.get(name) ?? 0) + 1);
  return [...copies];
}

/** @param {[string, number]} entry */
function cardView([name, copies]) {
  const card = game.cards[name];
  const cost = card.cost ? make("span", "cost", `${card.cost}`) : "";
  const kind = `${factionOf(card)} ${card.kind}${card.defense ? ` ${card.defense}` : ""}`;
  const lines = card.text.split("\n").map((line) => make("div", "", line));
  const head = make("b", "", counted(name, copies), cost);
  return tint(
    make("div", `card ${card.kind}`, head, make("small", "", kind), ...lines),
    factionOf(card),
  );
}

/**
 * @param {string} label
 * @param {?string[]} list
 */
function pileView(label, list) {
  if (!list?.length) return [];
  return [make("h3", "", label), make("div", "cards", ...tally(list).map(cardView))];
}

/**
 * @param {Table} table
 * @param {number} side
 */
function sideView(table, side) {
  const own = table.sides[side];
  const active = table.seat === side + 1;
  const pools = [`${own.authority} Authority`];
  if (active) pools.push(`${table.trade} Trade`, `${table.combat} Combat`);
  const ships = own.play.filter((name) => game.cards[name].kind === "ship");
  return make(
    "div",
    `side seat${side + 1}${active ? " active" : ""}`,
    make("h2", "", names[side], ...pools.map((pool) => make("span", "pool", pool))),
    ...pileView(
      "Bases and others in play",
      own.play.filter((name) => !ships.includes(name)),
    ),
    ...pileView("Ships in play", ships),
    ...pileView("Hand", own.hand),
  );
}

/** @param {Table} table */
function showTable(table) {
  const row = table.row
    ? pileView("Trade row", table.row)
    : [make("h3", "", "The log hides the trade row and the hands")];
  byId("table").replaceChildren(sideView(table, 0), make("div", "row", ...row), sideView(table, 1));
}

/**
 * @param {string} label
 * @param {string[]} items
 */
const deckLine = (label, items) =>
  make("tr", "", make("th", "", label), make("td", "", items.join(", ") || "nothing"));

/** @param {Record<string, number>} deck */
const deckSize = (deck) => Object.values(deck).reduce((sum, copies) => sum + copies, 0);

/**
 * @param {Turn} turn
 * @param {number} side
 */
function deckView(turn, side) {
  const deck = turn.decks[side];
  const cards = Object.keys(deck)
    .map((name) => game.cards[name])
    .sort((a, b) => b.cost - a.cost);
  const lines = [...new Set(cards.map(factionOf))].sort().map((faction) => {
    const own = cards.filter((card) => factionOf(card) === faction);
    const items = own.map((card) => `${counted(card.name, deck[card.name])} (${card.cost})`);
    return tint(deckLine(faction, items), faction);
  });
  const before = turns.filter((other) => other.turn < turn.turn);
  /** @param {"bought"|"scrapped"} list */
  const deeds = (list) => {
    const own = before
      .flatMap((other) => other[list])
      .filter((deed) => deed.seat === side + 1 && deed.from !== "row");
    return tally(own.map((deed) => deed.card)).map(([name, copies]) => counted(name, copies));
  };
  return make(
    "div",
    "",
    make(
      "h2",
      `seat${side + 1}`,
      `${names[side]}: ${deckSize(deck)} cards as turn ${turn.turn} begins`,
    ),
    make(
      "table",
      "",
      ...lines,
      deckLine("Bought", deeds("bought")),
      deckLine("Scrapped", deeds("scrapped")),
    ),
  );
}

/** @param {number} index */
function go(index) {
  frames[current].button.ariaCurrent = "false";
  current = Math.max(0, Math.min(frames.length - 1, index));
  const { turn, text, table, button } = frames[current];
  button.ariaCurrent = "true";
  slider.value = `${current}`;
  byId("caption").textContent = `Turn ${turn.turn}, ${names[turn.seat - 1]}: ${text}`;
  byId("transcript").scrollTop = button.offsetTop - byId("transcript").clientHeight / 2;
  showTable(table);
  byId("decks").replaceChildren(deckView(turn, 0), deckView(turn, 1));
  for (const moveCursor of cursors) moveCursor(turn.turn);
}

/** @param {number} number */
function goToTurn(number) {
  const index = frames.findIndex((frame) => frame.turn.turn >= number);
  go(index < 0 ? frames.length : index);
  history.replaceState(null, "", `#turn-${frames[current].turn.turn}`);
}

/**
 * @param {number} turn
 * @param {string} text
 */
function turnLink(turn, text) {
  const link = make("a", "", text);
  link.setAttribute("href", `#turn-${turn}`);
  link.addEventListener("click", () => goToTurn(turn));
  return link;
}

function buildTranscript() {
  for (const turn of turns) {
    byId("transcript").append(
      make(
        "h2",
        `seat${turn.seat}`,
        turnLink(turn.turn, `Turn ${turn.turn}`),
        `: ${names[turn.seat - 1]}`,
      ),
    );
    for (const step of turn.steps) {
      const index = frames.length;
      const text = step.text || "the turn begins";
      const button = make("button", "step", text);
      button.tabIndex = -1;
      button.addEventListener("click", () => go(index));
      frames.push({ turn, text, button, table: step.table ?? frames[index - 1].table });
      byId("transcript").append(button);
    }
  }
}

/**
 * @param {string} title
 * @param {(side: number) => number[][]} pointsOf a turn and a value for each point
 */
function chart(title, pointsOf) {
  const [width, height, left, top, bottom] = [380, 140, 30, 8, 120];
  const series = [0, 1].map(pointsOf);
  const values = series.flat().map(([, value]) => value);
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const first = turns[0].turn;
  const span = Math.max(1, turns[turns.length - 1].turn - first);
  const x = (/** @type {number} */ turn) => left + ((turn - first) / span) * (width - left - 10);
  const y = (/** @type {number} */ value) =>
    bottom - ((value - low) / (high - low)) * (bottom - top);
  const cursor = draw("line", { class: "cursor", y1: top, y2: bottom });
  const svg = draw(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${title} by turn` },
    cursor,
  );
  for (const value of [0, Math.round(high / 2), high]) {
    svg.append(draw("line", { x1: left, x2: width, y1: y(value), y2: y(value) }));
    svg.append(draw("text", { x: left - 4, y: y(value) + 4, "text-anchor": "end" }, `${value}`));
  }
  for (let turn = first; turn <= first + span; turn += Math.ceil(span / 8)) {
    svg.append(draw("text", { x: x(turn), y: height - 4, "text-anchor": "middle" }, `${turn}`));
  }
  series.forEach((points, side) => {
    const path = points.map(([turn, value]) => `${x(turn)},${y(value)}`).join(" ");
    svg.append(draw("polyline", { class: `seat${side + 1}`, points: path }));
  });
  svg.addEventListener("click", (event) => {
    const box = svg.getBoundingClientRect();
    const at = ((event.clientX - box.left) / box.width) * width;
    goToTurn(first + Math.round(((at - left) / (width - left - 10)) * span));
  });
  cursors.push((turn) => ["x1", "x2"].forEach((end) => cursor.setAttribute(end, `${x(turn)}`)));
  const key = make(
    "p",
    "",
    make("span", "seat1", `━━ ${names[0]}`),
    " ",
    make("span", "seat2", `╍╍ ${names[1]}`),
  );
  return make("div", "", make("h2", "", title), svg, key);
}

function buildCharts() {
  /** @param {"trade"|"combat"|"draws"} sum */
  const ownTurns = (sum) => (/** @type {number} */ side) =>
    turns.filter((turn) => turn.seat === side + 1).map((turn) => [turn.turn, turn[sum]]);
  byId("charts").append(
    chart("Authority", (side) => turns.map((turn) => [turn.turn, turn.authority[side]])),
    chart("Trade", ownTurns("trade")),
    chart("Combat", ownTurns("combat")),
    chart("Extra draws", ownTurns("draws")),
    chart("Deck size", (side) => turns.map((turn) => [turn.turn, deckSize(turn.decks[side])])),
  );
}

/**
 * @param {string} title
 * @param {Remark[]} remarks
 */
function remarksView(title, remarks) {
  const lines = remarks.map(({ turn, text }) =>
    make("p", "", turnLink(turn, `Turn ${turn}`), `: ${text}`),
  );
  return [make("h2", "", title), ...(lines.length ? lines : [make("p", "faint", "None found.")])];
}

/** @param {Review} review */
function buildReview(review) {
  byId("review").hidden = false;
  byId("review").append(
    chart("Win chance, %", (side) =>
      review.chances.map(({ turn, chance }) => [
        turn,
        Math.round(100 * (side ? 1 - chance : chance)),
      ]),
    ),
    make("div", "", ...remarksView("Turning points", review.turning_points)),
    make(
      "div",
      "",
      ...remarksView("Missed wins", review.missed_wins),
      ...remarksView("Mistakes", review.mistakes),
    ),
  );
}

function buildHeader() {
  const result = game.winner ? `${names[game.winner - 1]} wins (${game.ending})` : "Unfinished";
  const tags = Object.entries(game.tags).map(([name, value]) => `${name}: ${value}`);
  byId("title").textContent = `${names[0]} against ${names[1]}`;
  byId("result").textContent = [
    `${result} in turn ${game.turns}`,
    game.verdict,
    ...tags,
    game.sets.join(", "),
  ].join(" · ");
  if (game.fault) {
    byId("fault").hidden = false;
    byId("fault").textContent = `This log is ${game.verdict}: ${game.fault.message}`;
  }
}

function followLink() {
  const linked = /^#turn-(\d+)$/.exec(location.hash);
  if (linked) goToTurn(Number(linked[1]));
}

function buildControls() {
  /** @type {[string, string, () => void][]} */
  const controls = [
    ["back", "ArrowLeft", () => go(current - 1)],
    ["next", "ArrowRight", () => go(current + 1)],
    ["turn-back", "ArrowUp", () => goToTurn(frames[current].turn.turn - 1)],
    ["turn-next", "ArrowDown", () => goToTurn(frames[current].turn.turn + 1)],
  ];
  for (const [id, key, move] of controls) {
    byId(id).addEventListener("click", move);
    document.addEventListener("keydown", (event) => {
      if (event.key !== key || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      move();
    });
  }
  slider.max = `${frames.length - 1}`;
  slider.addEventListener("input", () => go(Number(slider.value)));
  window.addEventListener("hashchange", followLink);
}

buildHeader();
if (turns.length > 0) {
  buildTranscript();
  if (game.review) buildReview(game.review);
  buildCharts();
  buildControls();
  go(game.fault ? frames.length : 0);
  followLink();
}
