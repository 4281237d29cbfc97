-- The Starlog database. sr-load runs this, and then each version-N.sql; starlog-db(5) is its manual.
PRAGMA application_id = 1397902404; -- "SRLD"
PRAGMA user_version = 1;

CREATE TABLE cards (
    card     INTEGER PRIMARY KEY, -- the card's number, as in logs
    name     TEXT NOT NULL UNIQUE,
    set_name TEXT NOT NULL,       -- as --sets takes it
    kind     TEXT NOT NULL,       -- ship, base, outpost, hero, tech, event, gambit, ...
    faction  TEXT NOT NULL,       -- "Blob", "Blob/Star Empire" or "Unaligned"
    cost     INTEGER NOT NULL,
    defense  INTEGER,
    text     TEXT NOT NULL
);

CREATE TABLE players (
    player INTEGER PRIMARY KEY,
    name   TEXT NOT NULL UNIQUE -- as first loaded, or as registered in an alias file
);

-- One row for each distinct game, legal or not, from its fullest copy. The facts stand as of the
-- fault, if any.
CREATE TABLE games (
    game          INTEGER PRIMARY KEY,
    id            TEXT NOT NULL UNIQUE, -- the same in every form of the log
    verdict       TEXT NOT NULL CHECK (verdict IN ('legal', 'illegal', 'diverged', 'unsupported')),
    ending        TEXT NOT NULL,        -- defeat, missions, concession, awarded or unfinished
    winner        INTEGER CHECK (winner BETWEEN 1 AND 2), -- a seat
    turns         INTEGER NOT NULL,
    actions       INTEGER NOT NULL,
    seeded        INTEGER NOT NULL,     -- 0 for an app log, which hides hands and the trade row
    sets          TEXT NOT NULL,        -- "core,frontiers"; for an app log, those that it shows
    event         TEXT,
    round         TEXT,
    date          TEXT,
    file          TEXT NOT NULL,        -- where this copy was first loaded from
    number        INTEGER NOT NULL,     -- its place in that file
    fault_rule    TEXT,
    fault_line    INTEGER,
    fault_message TEXT,
    CHECK ((verdict = 'legal') = (fault_rule IS NULL))
);

-- Each game as a .srl file of its own, with all its tags.
CREATE TABLE logs (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    log  BLOB NOT NULL
);

-- One player's side of one game. Seat 1 moves first.
CREATE TABLE seats (
    game      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat      INTEGER NOT NULL CHECK (seat BETWEEN 1 AND 2),
    player    INTEGER NOT NULL REFERENCES players,
    opponent  INTEGER NOT NULL REFERENCES players,
    won       INTEGER,          -- 1 or 0; NULL unless the game is legal and finished
    authority INTEGER NOT NULL, -- at the end
    acquired  INTEGER NOT NULL, -- cards
    bases     INTEGER NOT NULL, -- among those
    scrapped  INTEGER NOT NULL, -- from hand or discard pile
    trade     INTEGER NOT NULL, -- gained in the whole game
    combat    INTEGER NOT NULL,
    faction   TEXT,             -- of which most cards were acquired; NULL on a tie
    opening   INTEGER REFERENCES cards, -- the costliest card of the first two own turns
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;

CREATE TABLE turns (
    game       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    turn       INTEGER NOT NULL, -- counting both players'
    seat       INTEGER NOT NULL,
    trade      INTEGER NOT NULL, -- gained
    combat     INTEGER NOT NULL,
    authority1 INTEGER NOT NULL, -- after the turn's last action
    authority2 INTEGER NOT NULL,
    PRIMARY KEY (game, turn)
) WITHOUT ROWID;

-- Empty for games that were loaded with --no-actions.
CREATE TABLE actions (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    turn     INTEGER NOT NULL,
    seat     INTEGER NOT NULL, -- who decided
    verb     TEXT NOT NULL,    -- play, use, buy, attack, end, choose, scrap, ...
    card     INTEGER REFERENCES cards,
    detail   TEXT,             -- the ability, zone or choice; NULL where the log is silent
    amount   INTEGER,          -- of an attack on the player
    inferred INTEGER NOT NULL, -- 1 if no line of an app log names it
    PRIMARY KEY (game, number)
) WITHOUT ROWID;

CREATE TABLE acquisitions (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL, -- in the order of the game
    turn   INTEGER NOT NULL,
    seat   INTEGER NOT NULL,
    card   INTEGER NOT NULL REFERENCES cards,
    price  INTEGER NOT NULL,
    copy   INTEGER NOT NULL, -- 1 for the seat's first of that card
    won    INTEGER,          -- as in seats, so that the card report needs no join
    PRIMARY KEY (game, number)
) WITHOUT ROWID;

CREATE INDEX first_acquisitions ON acquisitions (card, won, turn, seat, copy) WHERE copy = 1;
