-- the win rate of the player who moves first, and of the other
SELECT seat, count(won) AS games, sum(won) AS wins,
       percent(sum(won), count(won)) AS win_rate,
       wilson_low(sum(won), count(won)) AS low, wilson_high(sum(won), count(won)) AS high
FROM picked GROUP BY seat ORDER BY seat
