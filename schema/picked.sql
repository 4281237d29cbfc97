-- Every report starts from `picked`: the seats that pass the filters, in legal, finished games.
WITH picked AS NOT MATERIALIZED (
    SELECT * FROM seats
    WHERE (won IS NOT NULL OR :all)
      AND (:player IS NULL OR player IN (SELECT player FROM names WHERE spelling = name_key(:player)))
      AND (:opponent IS NULL OR opponent IN (SELECT player FROM names WHERE spelling = name_key(:opponent)))
      AND (:event IS NULL OR +game IN (SELECT game FROM games WHERE event = :event COLLATE NOCASE))
      AND (:sets IS NULL OR +game IN (SELECT game FROM games WHERE has_sets(sets, :sets)))
      AND (:variant IS NULL OR +game IN (SELECT game FROM games WHERE coalesce(variant, 'none') = :variant))
      AND (:source IS NULL OR +game IN (SELECT game FROM games WHERE seeded = (:source = 'recorded')))
      AND (coalesce(:since, :until) IS NULL OR +game IN
           (SELECT game FROM games WHERE day(date) BETWEEN coalesce(:since, '0') AND coalesce(:until, '9') || '~'))
      AND (:card IS NULL OR game * 2 + seat IN (SELECT game * 2 + seat FROM acquisitions WHERE card = :card AND copy = 1))
)
