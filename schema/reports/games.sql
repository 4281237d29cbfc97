-- a list of games; with --format srl, their logs
SELECT id, p1.name AS player1, p2.name AS player2,
       CASE winner WHEN 1 THEN p1.name WHEN 2 THEN p2.name END AS winner,
       ending, turns, verdict, event, round, date, file, number
FROM games JOIN seats ON seats.game = games.game AND seat = 1
JOIN players AS p1 ON p1.player = seats.player JOIN players AS p2 ON p2.player = seats.opponent
WHERE games.game IN (SELECT game FROM picked) ORDER BY games.game
