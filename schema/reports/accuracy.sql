-- each player's accuracy and luck, in all and by month (needs reviews)
-- Decisions and luck are points of win chance a game.
-- Luck is all that the judged decisions leave: in an app log, which hides the trade row, that includes
-- choices which cannot be judged. A game has a month only if it has a date; see sr-load --date.
, rated AS MATERIALIZED (
    SELECT player, substr(day(date), 1, 7) AS month, accuracy, 100 * decisions AS decisions,
           100 * luck AS luck
    FROM picked JOIN ratings USING (game, seat) JOIN games USING (game) WHERE won IS NOT NULL
),
periods AS (
    SELECT '(all)' AS period, * FROM rated UNION ALL SELECT month, * FROM rated WHERE month IS NOT NULL
)
SELECT (SELECT name FROM players WHERE player = periods.player) AS player, period AS month,
       count(*) AS games, count(accuracy) AS rated, round(avg(accuracy), 1) AS accuracy,
       round(max(mean_low(accuracy), 0), 1) AS low, round(min(mean_high(accuracy), 100), 1) AS high,
       round(avg(decisions), 1) AS decisions,
       round(-sum_high(-decisions) / count(*), 1) AS decisions_low,
       round(-sum_low(-decisions) / count(*), 1) AS decisions_high,
       round(avg(luck), 1) AS luck, round(mean_low(luck), 1) AS luck_low, round(mean_high(luck), 1) AS luck_high
FROM periods GROUP BY periods.player, period ORDER BY 1, 2
