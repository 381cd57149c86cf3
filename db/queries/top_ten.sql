-- The ten best scores of one game. Naming the game spares SQLite from ranking the others.
SELECT rank, player, score, played_at
FROM high_scores
WHERE game = 'gridworld' AND rank <= 10
ORDER BY variant, rank;
