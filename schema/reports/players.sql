-- each player's games and win rate
SELECT (SELECT name FROM players WHERE player = picked.player) AS player,
       count(won) AS games, sum(won) AS wins,
       percent(sum(won), count(won)) AS win_rate,
       wilson_low(sum(won), count(won)) AS low, wilson_high(sum(won), count(won)) AS high
FROM picked GROUP BY picked.player ORDER BY low DESC, 1
