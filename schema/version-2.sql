PRAGMA user_version = 2;

-- Each spelling that stands for a player: their own name, and their aliases.
CREATE TABLE names (
    spelling TEXT PRIMARY KEY, -- folded, so that case and spacing do not matter
    player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;

-- The other copies of a game: cut short, or with other banners, checkpoints or spellings.
CREATE TABLE copies (
    id      TEXT PRIMARY KEY,
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    verdict TEXT NOT NULL,
    turns   INTEGER NOT NULL,
    file    TEXT NOT NULL,
    number  INTEGER NOT NULL,
    log     BLOB NOT NULL -- as in logs
);
CREATE INDEX copies_of_games ON copies (game);

-- For sr-load: hashes of each game's first turns, by which it finds the game of a new copy.
CREATE TABLE landmarks (
    hash    INTEGER NOT NULL,
    is_last INTEGER NOT NULL,
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (hash, is_last, game)
) WITHOUT ROWID;
