-- the kinds of mistake that cost most (needs reviews)
-- The loss is in points of win chance for one player in one game. Only the mistakes that a review
-- names are counted: an app log hides the trade row, and with it many a better purchase.
, reviewed AS MATERIALIZED (
    SELECT game, seat FROM picked JOIN reviews USING (game) WHERE won IS NOT NULL
),
by_game AS (
    SELECT kind, count(*) AS made, 100 * sum(loss) AS lost
    FROM reviewed JOIN mistakes USING (game, seat) GROUP BY kind, game
)
SELECT kind, seats, sum(made) AS mistakes, round(sum(lost) / seats, 1) AS loss,
       round(sum_low(lost) / seats, 1) AS low, round(sum_high(lost) / seats, 1) AS high
FROM by_game, (SELECT count(*) AS seats FROM reviewed) GROUP BY kind ORDER BY sum(lost) DESC, kind
