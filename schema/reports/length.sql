-- how many games end in each turn
, lengths AS (
    SELECT turns, count(*) AS games, sum(count(*)) OVER () AS total
    FROM games WHERE game IN (SELECT game FROM picked) GROUP BY turns
)
SELECT turns, games, total, percent(games, total) AS share,
       wilson_low(games, total) AS low, wilson_high(games, total) AS high
FROM lengths ORDER BY turns
