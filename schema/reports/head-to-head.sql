-- each player's win rate against each opponent
SELECT (SELECT name FROM players WHERE player = picked.player) AS player,
       (SELECT name FROM players WHERE player = picked.opponent) AS opponent,
       count(won) AS games, sum(won) AS wins,
       percent(sum(won), count(won)) AS win_rate,
       wilson_low(sum(won), count(won)) AS low, wilson_high(sum(won), count(won)) AS high
FROM picked GROUP BY picked.player, picked.opponent ORDER BY 1, 2
