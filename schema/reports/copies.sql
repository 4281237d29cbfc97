-- the further copies of each game; with --format srl, their logs
SELECT copies.id, games.id AS copy_of, copies.turns, copies.verdict, copies.file, copies.number
FROM copies JOIN games USING (game)
WHERE game IN (SELECT game FROM picked) ORDER BY game, copies.id
