-- Reading a detail: the escapes from Erebor with the fewest hit points left.
SELECT player, score AS gold, json_extract(details, '$.hit_points') AS hit_points
FROM high_scores
WHERE game = 'erebor'
ORDER BY hit_points, rank
LIMIT 5;
