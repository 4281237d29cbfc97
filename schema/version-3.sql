PRAGMA user_version = 3;

ALTER TABLE games ADD COLUMN variant TEXT /* as --variant takes it; NULL for the standard game */;
