-- Who holds the record in each game and variant.
SELECT game, variant, player, score
FROM high_scores
WHERE rank = 1
ORDER BY game, variant;
