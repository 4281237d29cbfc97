-- one player's habits, per game, against the field (needs --player)
-- The field is every other player's legal, finished games, whatever the filters.
, sides AS (
    SELECT (SELECT name FROM players WHERE player = picked.player) AS who, * FROM picked
    UNION ALL
    SELECT NULL, * FROM seats
    WHERE won IS NOT NULL AND player NOT IN (SELECT player FROM names WHERE spelling = name_key(:player))
)
SELECT coalesce(who, '(the field)') AS player, count(won) AS games, sum(won) AS wins,
       percent(sum(won), count(won)) AS win_rate,
       wilson_low(sum(won), count(won)) AS low, wilson_high(sum(won), count(won)) AS high,
       round(avg(acquired), 1) AS acquired, round(avg(bases), 1) AS bases,
       round(avg(scrapped), 1) AS scrapped, round(avg(trade), 1) AS trade,
       round(avg(combat), 1) AS combat
FROM sides GROUP BY who ORDER BY who IS NULL
