-- how often each player scraps from hand or discard pile, and how early
-- The first turn is a mean over the games with a scrap, and counts both players' turns.
SELECT (SELECT name FROM players WHERE player = picked.player) AS player,
       count(*) AS games, count(first_scrap) AS with_scrap,
       percent(count(first_scrap), count(*)) AS scrap_rate,
       wilson_low(count(first_scrap), count(*)) AS low, wilson_high(count(first_scrap), count(*)) AS high,
       round(avg(first_scrap), 1) AS first_turn,
       round(max(mean_low(first_scrap), 1), 1) AS turn_low, round(mean_high(first_scrap), 1) AS turn_high
FROM picked WHERE won IS NOT NULL GROUP BY picked.player ORDER BY games DESC, 1
