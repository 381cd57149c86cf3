-- Ranks are counted on the index, so the tallies and the triggers that kept them go.

DROP TRIGGER IF EXISTS score_added;
DROP TRIGGER IF EXISTS score_changed;
DROP TRIGGER IF EXISTS score_deleted;
DROP VIEW IF EXISTS tally_change;
DROP TABLE IF EXISTS tallies;

-- This is a trigger because the sqlite3 shell does not enforce foreign keys. score_replaced and
-- score_renumbered stay: they refuse the two edits that would part a score from these rows.
CREATE TRIGGER score_deleted AFTER DELETE ON scores BEGIN
    DELETE FROM runs WHERE score_id = OLD.id;
    DELETE FROM unlogged WHERE score_id = OLD.id;
END;

-- A game's own scores.txt is now named from the data folder, which may be moved.
UPDATE unlogged SET file = 'scores/' || games.id || '/scores.txt' FROM games
WHERE replace(file, '\', '/') GLOB '*/scores/' || games.id || '/scores.txt';

UPDATE OR IGNORE appends SET file = 'scores/' || games.id || '/scores.txt' FROM games
WHERE replace(file, '\', '/') GLOB '*/scores/' || games.id || '/scores.txt';
