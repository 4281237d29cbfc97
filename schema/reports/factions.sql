-- the win rate by the faction of which a player acquired most
SELECT coalesce(faction, '(mixed)') AS faction,
       count(won) AS games, sum(won) AS wins,
       percent(sum(won), count(won)) AS win_rate,
       wilson_low(sum(won), count(won)) AS low, wilson_high(sum(won), count(won)) AS high
FROM picked GROUP BY picked.faction ORDER BY games DESC, 1
