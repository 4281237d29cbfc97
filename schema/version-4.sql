PRAGMA user_version = 4;

ALTER TABLE seats ADD COLUMN second_opening INTEGER /* the next costliest, after `opening` */ REFERENCES cards;
ALTER TABLE seats ADD COLUMN first_scrap INTEGER /* the turn of the first card that `scrapped` counts */;

-- The legal games that sr-load --review has been through. In the tables that hang on this one, a
-- chance, or a change in one, is a fraction of 1.
CREATE TABLE reviews (
    game       INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    edition    TEXT NOT NULL, -- of the reviewer: its weights and its method
    decided_in INTEGER,       -- a turn; NULL unless the game has a winner
    summary    TEXT NOT NULL
);

CREATE TABLE ratings (
    game      INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    seat      INTEGER NOT NULL,
    judged    INTEGER NOT NULL, -- how many decisions could be
    accuracy  REAL,             -- from 0 to 100; NULL if none could
    decisions REAL NOT NULL,    -- the change in the seat's chance that those made: 0 or less
    luck      REAL NOT NULL,    -- the change that neither seat's decisions explain
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;

CREATE TABLE chances (
    game   INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    turn   INTEGER NOT NULL,
    chance REAL NOT NULL, -- that seat 1 wins, as the turn begins
    PRIMARY KEY (game, turn)
) WITHOUT ROWID;

CREATE TABLE mistakes (
    game INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    kind TEXT NOT NULL, -- "missed win", or as in sr-review: purchase, scrap, discard, ...
    loss REAL NOT NULL, -- of the seat's chance
    text TEXT NOT NULL
);
CREATE INDEX mistakes_of_games ON mistakes (game);

CREATE TABLE purchases (
    game  INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    turn  INTEGER NOT NULL,
    seat  INTEGER NOT NULL,
    card  INTEGER NOT NULL REFERENCES cards,
    worth REAL NOT NULL -- what it added to the buyer's chance, against not buying it
);
CREATE INDEX purchases_of_games ON purchases (game);
