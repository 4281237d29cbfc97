-- the win rate by the two costliest cards bought in a player's first two turns
-- A pair is the same in whichever order it was bought. Nothing is claimed of what was on offer.
, bought AS (
    SELECT opening, second_opening, count(won) AS games, sum(won) AS wins FROM picked GROUP BY 1, 2
),
pairs AS (
    SELECT iif(a.cost = b.cost, min(a.name, b.name), a.name) AS one,
           iif(a.cost = b.cost, max(a.name, b.name), b.name) AS other,
           sum(games) AS games, sum(wins) AS wins
    FROM bought LEFT JOIN cards AS a ON a.card = opening LEFT JOIN cards AS b ON b.card = second_opening
    GROUP BY one, other
)
SELECT coalesce(one, '(nothing)') AS opening, coalesce(other, '(nothing)') AS second_opening, games, wins,
       percent(wins, games) AS win_rate, wilson_low(wins, games) AS low, wilson_high(wins, games) AS high
FROM pairs ORDER BY games DESC, 1, 2
