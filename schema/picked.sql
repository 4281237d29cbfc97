-- Every report starts from `picked`: the seats that pass the filters, in legal, finished games.
WITH picked AS NOT MATERIALIZED (
    SELECT * FROM seats
    WHERE (won IS NOT NULL OR :all)
      AND (:player IS NULL OR player IN (SELECT player FROM players WHERE name = :player COLLATE NOCASE))
      AND (:opponent IS NULL OR opponent IN (SELECT player FROM players WHERE name = :opponent COLLATE NOCASE))
      AND (:event IS NULL OR +game IN (SELECT game FROM games WHERE event = :event COLLATE NOCASE))
      AND (:sets IS NULL OR +game IN (SELECT game FROM games WHERE has_sets(sets, :sets)))
      AND (:card IS NULL OR game * 2 + seat IN (SELECT game * 2 + seat FROM acquisitions WHERE card = :card AND copy = 1))
)
