-- the change in win chance when each card was bought (needs reviews)
-- Worth is in points, against not buying the card, as the reviewer rates it. It says nothing of what
-- else was on offer. A game counts once, with the mean of its purchases of the card.
, by_game AS (
    SELECT card, count(*) AS bought, 100 * avg(worth) AS added
    FROM picked JOIN purchases USING (game, seat)
    WHERE won IS NOT NULL AND (:row IS NULL OR card = :row) GROUP BY card, game
)
SELECT name AS card, cost, sum(bought) AS bought, count(*) AS games, round(avg(added), 1) AS worth,
       round(max(mean_low(added), -100), 1) AS low, round(min(mean_high(added), 100), 1) AS high
FROM by_game JOIN cards USING (card) GROUP BY by_game.card ORDER BY low DESC, worth DESC, name
