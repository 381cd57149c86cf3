-- Each player's best unassisted score in each game and variant. Beside min(), SQLite takes the
-- other columns from the row that has the minimum.
SELECT player, game, variant, min(rank) AS rank, score
FROM high_scores
WHERE NOT assisted
GROUP BY player, game, variant
ORDER BY player, game, variant;
