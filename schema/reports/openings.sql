-- the win rate by the costliest card bought in a player's first two turns
SELECT coalesce((SELECT name FROM cards WHERE card = opening), '(nothing)') AS opening,
       count(won) AS games, sum(won) AS wins,
       percent(sum(won), count(won)) AS win_rate,
       wilson_low(sum(won), count(won)) AS low, wilson_high(sum(won), count(won)) AS high
FROM picked GROUP BY picked.opening ORDER BY games DESC, 1
