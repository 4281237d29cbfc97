-- each side of each game by date, with its accuracy, luck and story (needs reviews)
-- Decisions and luck are points of win chance.
-- Luck is all that the judged decisions leave: in an app log, that includes choices which cannot be judged.
SELECT id, date, (SELECT name FROM players WHERE player = picked.player) AS player,
       (SELECT name FROM players WHERE player = picked.opponent) AS opponent,
       won, judged, round(accuracy, 1) AS accuracy, round(100 * decisions, 1) AS decisions,
       round(100 * luck, 1) AS luck,
       summary
FROM picked JOIN ratings USING (game, seat) JOIN reviews USING (game) JOIN games USING (game)
ORDER BY day(date), game, seat
