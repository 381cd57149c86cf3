-- The first schema. Comments inside a statement are kept, so `.schema` in sqlite3 shows them.

PRAGMA application_id = 0x47485354; -- "GHST"

CREATE TABLE games (
    -- What is needed to rank and export a game's scores once the game is gone.
    id           TEXT PRIMARY KEY,
    title        TEXT NOT NULL,
    score_order  TEXT NOT NULL DEFAULT 'high' CHECK (score_order IN ('high', 'low')), -- which wins
    layout       TEXT NOT NULL DEFAULT 'log' CHECK (layout IN ('log', 'best')),       -- of scores.txt
    best_details TEXT NOT NULL DEFAULT '[]' -- JSON: the details that the best layout lists
) STRICT, WITHOUT ROWID;

CREATE TABLE scores (
    -- Read these through the view high_scores. They may be added, changed and deleted by hand.
    id        INTEGER PRIMARY KEY AUTOINCREMENT CHECK (id > 0),
    game      TEXT NOT NULL,
    variant   TEXT NOT NULL DEFAULT '',
    player    TEXT NOT NULL,
    score     INTEGER NOT NULL,
    outcome   TEXT NOT NULL DEFAULT 'unknown', -- won, lost, quit or unknown
    assisted  INTEGER NOT NULL DEFAULT 0 CHECK (assisted IN (0, 1)),
    details   TEXT NOT NULL DEFAULT '{}',      -- JSON: names and whole numbers
    source    TEXT NOT NULL DEFAULT 'imported' CHECK (source IN ('played', 'imported')),
    played_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
) STRICT;

-- The last two columns let a filter pass over rows without fetching them.
CREATE INDEX scores_by_value ON scores (game, variant, score, id, player, assisted);

CREATE VIEW high_scores AS
    -- Every score. Rank 1 is the best of its game and variant; a tie goes to the earlier score.
    SELECT scores.id, game, variant,
           row_number() OVER (PARTITION BY game, variant
                              ORDER BY iif(score_order = 'low', score, ~score), scores.id) AS rank,
           player, score, outcome, assisted, details, source, played_at
    FROM scores LEFT JOIN games ON games.id = scores.game;

CREATE TABLE runs (
    -- The run behind each played score, apart from it so that ranking never reads a recording.
    score_id  INTEGER PRIMARY KEY,
    run_id    TEXT NOT NULL UNIQUE,
    recording TEXT NOT NULL
) STRICT;

CREATE TABLE tallies (
    -- How many scores have `score >> shift = band`, for shifts of 0, 10 and 20 bits, so that a rank
    -- is a few short sums and not a count of rows. Triggers keep it: do not edit it.
    shift   INTEGER NOT NULL,
    game    TEXT NOT NULL,
    variant TEXT NOT NULL,
    band    INTEGER NOT NULL,
    count   INTEGER NOT NULL,
    PRIMARY KEY (shift, game, variant, band)
) STRICT, WITHOUT ROWID;

CREATE TABLE unlogged (
    -- Played scores that have not yet reached the scores.txt that they were meant for.
    score_id INTEGER PRIMARY KEY,
    file     TEXT NOT NULL
) STRICT;

CREATE TABLE appends (
    -- A write to a scores.txt that has been promised and may not have been finished.
    file     TEXT PRIMARY KEY,
    position INTEGER NOT NULL,
    bytes    BLOB NOT NULL,
    score_id INTEGER -- the last of the unlogged scores that it holds
) STRICT;

CREATE TABLE checked_files (
    -- Each game's scores.txt as the host left it. While this fits, the file is not read again.
    game  TEXT PRIMARY KEY,
    stamp TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- An insert into this view is a procedure call, which the triggers on `scores` share.
CREATE VIEW tally_change (game, variant, score, change) AS SELECT NULL, NULL, NULL, NULL WHERE 0;

CREATE TRIGGER tally_changed INSTEAD OF INSERT ON tally_change BEGIN
    INSERT INTO tallies
    VALUES (0, NEW.game, NEW.variant, NEW.score, NEW.change),
           (10, NEW.game, NEW.variant, NEW.score >> 10, NEW.change),
           (20, NEW.game, NEW.variant, NEW.score >> 20, NEW.change)
    ON CONFLICT DO UPDATE SET count = count + excluded.count;
END;

CREATE TRIGGER tally_emptied AFTER UPDATE ON tallies WHEN NEW.count = 0 BEGIN
    DELETE FROM tallies
    WHERE (shift, game, variant, band) = (NEW.shift, NEW.game, NEW.variant, NEW.band);
END;

CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN
    INSERT INTO tally_change VALUES (NEW.game, NEW.variant, NEW.score, 1);
END;

CREATE TRIGGER score_changed AFTER UPDATE OF game, variant, score ON scores BEGIN
    INSERT INTO tally_change VALUES (OLD.game, OLD.variant, OLD.score, -1),
                                    (NEW.game, NEW.variant, NEW.score, 1);
END;

CREATE TRIGGER score_deleted AFTER DELETE ON scores BEGIN
    INSERT INTO tally_change VALUES (OLD.game, OLD.variant, OLD.score, -1);
    DELETE FROM runs WHERE score_id = OLD.id;
    DELETE FROM unlogged WHERE score_id = OLD.id;
END;

-- REPLACE deletes the row in its way without firing score_deleted, which would spoil the tallies.
CREATE TRIGGER score_replaced BEFORE INSERT ON scores
WHEN EXISTS (SELECT 1 FROM scores WHERE id = NEW.id) BEGIN
    SELECT RAISE(ABORT, 'a score has this id already: change it with UPDATE');
END;

CREATE TRIGGER score_renumbered BEFORE UPDATE ON scores WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'the id of a score cannot be changed');
END;
