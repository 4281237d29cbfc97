-- games thrown from ahead, and won from behind (needs reviews)
-- Ahead is a win chance of 75% or more as some turn began, and behind is 25% or less. Luck alone
-- turns up to a quarter of such games.
, sides AS (
    SELECT player, won, max(iif(seat = 1, chance, 1 - chance)) >= 0.75 AS was_ahead,
           min(iif(seat = 1, chance, 1 - chance)) <= 0.25 AS was_behind
    FROM picked JOIN chances USING (game) WHERE won IS NOT NULL GROUP BY game, seat
),
sums AS (
    SELECT player, count(*) AS games, sum(was_ahead) AS ahead, sum(was_ahead AND NOT won) AS thrown,
           sum(was_behind) AS behind, sum(was_behind AND won) AS saved
    FROM sides GROUP BY player
)
SELECT name AS player, games, ahead, thrown, percent(thrown, ahead) AS throw_rate,
       wilson_low(thrown, ahead) AS throw_low, wilson_high(thrown, ahead) AS throw_high,
       behind, saved, percent(saved, behind) AS save_rate,
       wilson_low(saved, behind) AS save_low, wilson_high(saved, behind) AS save_high
FROM sums JOIN players USING (player) ORDER BY games DESC, 1
