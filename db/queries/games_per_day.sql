-- How many scores were played, and how many of them were wins, on each day (UTC).
SELECT date(played_at) AS day, count(*) AS played, sum(outcome = 'won') AS won
FROM high_scores
WHERE source = 'played'
GROUP BY day
ORDER BY day;
