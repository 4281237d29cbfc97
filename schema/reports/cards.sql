-- how often and when each card is bought, and the win rate with and without it
-- These rates are biased: the player who is ahead can afford costly cards, and a longer game has
-- more purchases. Nothing is claimed of what was on offer, since an app log hides the trade row.
-- A card counts only in games with its set; for an app log, those are the sets that it shows.
, by_sets AS MATERIALIZED (
    SELECT sets, count(won) AS games, sum(won) AS wins FROM picked JOIN games USING (game) GROUP BY sets
),
total AS MATERIALIZED (
    SELECT card, sum(games) AS games, sum(wins) AS wins FROM cards JOIN by_sets ON in_use(card, sets) GROUP BY card
),
by_turn AS (
    SELECT card, won, turn, count(*) AS games FROM acquisitions
    WHERE copy = 1 AND won >= 0 AND (:row IS NULL OR card = :row)
      AND (coalesce(:player, :opponent, :event, :sets, :source, :since, :until) IS NULL OR game * 2 + seat IN (SELECT game * 2 + seat FROM picked))
    GROUP BY card, won, turn
),
bought AS (
    SELECT card, sum(games) AS games, sum(games * won) AS wins, sum(games * turn) AS turns
    FROM by_turn GROUP BY card
)
SELECT name AS card, cost, total.games AS seats, bought.games AS bought,
       percent(bought.games, total.games) AS buy_rate,
       wilson_low(bought.games, total.games) AS buy_low, wilson_high(bought.games, total.games) AS buy_high,
       round(1.0 * turns / bought.games, 1) AS first_turn,
       percent(bought.wins, bought.games) AS win_rate,
       wilson_low(bought.wins, bought.games) AS low, wilson_high(bought.wins, bought.games) AS high,
       total.games - bought.games AS without,
       percent(total.wins - bought.wins, total.games - bought.games) AS without_rate,
       wilson_low(total.wins - bought.wins, total.games - bought.games) AS without_low,
       wilson_high(total.wins - bought.wins, total.games - bought.games) AS without_high
FROM bought JOIN cards USING (card) JOIN total USING (card) ORDER BY low DESC, name
