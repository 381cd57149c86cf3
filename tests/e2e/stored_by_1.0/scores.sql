-- A scores.db of gamehost 1.0, as sqlite3 dumps it. Never change this file.
PRAGMA application_id = 1195922260;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE games (
    -- What is needed to rank and export a game's scores once the game is gone.
    id           TEXT PRIMARY KEY,
    title        TEXT NOT NULL,
    score_order  TEXT NOT NULL DEFAULT 'high' CHECK (score_order IN ('high', 'low')), -- which wins
    layout       TEXT NOT NULL DEFAULT 'log' CHECK (layout IN ('log', 'best')),       -- of scores.txt
    best_details TEXT NOT NULL DEFAULT '[]' -- JSON: the details that the best layout lists
) STRICT, WITHOUT ROWID;
INSERT INTO games VALUES('asteroids','Asteroids','high','log','[]');
INSERT INTO games VALUES('erebor','Erebor','high','best','["hit_points"]');
INSERT INTO games VALUES('gridworld','GridWorld','low','log','[]');
INSERT INTO games VALUES('snake','Snake','high','log','[]');
INSERT INTO games VALUES('wtk','Wizards, Thieves and Knights','high','log','[]');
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
INSERT INTO scores VALUES(1,'gridworld','','Ann',11,'won',0,'{}','played','2026-12-25T07:43:33Z');
INSERT INTO scores VALUES(2,'asteroids','x=2 y=3 g=1','Ann',2,'quit',0,'{}','played','2026-12-25T07:43:33Z');
INSERT INTO scores VALUES(3,'wtk','','Zoë',6,'quit',0,'{"enemy_level":2}','played','2026-12-25T07:43:33Z');
INSERT INTO scores VALUES(4,'snake','','Ann',0,'quit',1,'{}','played','2026-12-25T07:43:33Z');
INSERT INTO scores VALUES(5,'erebor','','Ann',9,'won',1,'{"hit_points":8}','played','2026-12-25T07:43:33Z');
INSERT INTO scores VALUES(6,'wtk','','Bob',3,'unknown',0,'{}','imported','2026-12-25T07:43:33Z');
CREATE TABLE runs (
    -- The run behind each played score, apart from it so that ranking never reads a recording.
    score_id  INTEGER PRIMARY KEY,
    run_id    TEXT NOT NULL UNIQUE,
    recording TEXT NOT NULL
) STRICT;
INSERT INTO runs VALUES(1,'04ca4a1832bbc8bd31415048ab26abb6',replace('{"format":"gamehost-recording","version":1,"run":"04ca4a1832bbc8bd31415048ab26abb6","game":"gridworld","rules_version":1,"seed":"12969922294159523713","options":{},"player":"Ann","name_given":false,"started_at":"2026-12-25T07:43:33Z"}\n{"command":"N"}\n{"ticks":1}\n{"command":"W"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"E"}\n{"ticks":1}\n{"command":"E"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"W"}\n{"ticks":1}\n{"command":"W"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"end":"2026-12-25T07:43:33Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(2,'4164b96cfa74dd4564d0344ed956c79b',replace('{"format":"gamehost-recording","version":1,"run":"4164b96cfa74dd4564d0344ed956c79b","game":"asteroids","rules_version":1,"seed":"9211934583951550002","options":{},"player":"Ann","name_given":false,"started_at":"2026-12-25T07:43:33Z"}\n{"command":"2"}\n{"command":"3"}\n{"command":"1"}\n{"command":"fire"}\n{"ticks":2}\n{"command":"left"}\n{"ticks":1}\n{"command":"fire"}\n{"ticks":2}\n{"leave":true}\n{"end":"2026-12-25T07:43:33Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(3,'2ef18fdee28726051111418db48ff05d',replace('{"format":"gamehost-recording","version":1,"run":"2ef18fdee28726051111418db48ff05d","game":"wtk","rules_version":1,"seed":"7837552986532800355","options":{"attack_points":1,"enemy_down_points":5,"enemy_level":1,"player_health":5},"player":"Ann","name_given":false,"started_at":"2026-12-25T07:43:33Z"}\n{"name":"Zoë"}\n{"command":"1"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"3"}\n{"ticks":1}\n{"command":"1"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"3"}\n{"ticks":1}\n{"command":"1"}\n{"ticks":1}\n{"leave":true}\n{"end":"2026-12-25T07:43:33Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(4,'aba277ab380dcb3fff53a7c889d28c03',replace('{"format":"gamehost-recording","version":1,"run":"aba277ab380dcb3fff53a7c889d28c03","game":"snake","rules_version":1,"seed":"12193881399289285970","options":{"food":1,"height":14,"walls":1,"width":22},"player":"Ann","name_given":false,"started_at":"2026-12-25T07:43:33Z"}\n{"assist":"no clock"}\n{"command":"up"}\n{"ticks":1}\n{"command":""}\n{"ticks":1}\n{"command":"right"}\n{"ticks":1}\n{"command":""}\n{"ticks":1}\n{"command":""}\n{"ticks":1}\n{"leave":true}\n{"end":"2026-12-25T07:43:33Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(5,'6ab5497895ac1d446ca9d4bc354a59c1',replace('{"format":"gamehost-recording","version":1,"run":"6ab5497895ac1d446ca9d4bc354a59c1","game":"erebor","rules_version":1,"seed":"1","options":{},"player":"Ann","name_given":false,"started_at":"2026-12-25T07:43:33Z"}\n{"assist":"chosen seed"}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"1"}\n{"ticks":1}\n{"command":"3"}\n{"ticks":1}\n{"command":"3"}\n{"ticks":1}\n{"command":"3"}\n{"ticks":1}\n{"command":"7"}\n{"ticks":1}\n{"command":"7"}\n{"ticks":1}\n{"command":"4"}\n{"ticks":1}\n{"command":"7"}\n{"ticks":1}\n{"command":"7"}\n{"ticks":1}\n{"command":"6"}\n{"ticks":1}\n{"command":"6"}\n{"ticks":1}\n{"command":"9"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"end":"2026-12-25T07:43:33Z"}\n','\n',char(10)));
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
INSERT INTO tallies VALUES(0,'asteroids','x=2 y=3 g=1',2,1);
INSERT INTO tallies VALUES(0,'erebor','',9,1);
INSERT INTO tallies VALUES(0,'gridworld','',11,1);
INSERT INTO tallies VALUES(0,'snake','',0,1);
INSERT INTO tallies VALUES(0,'wtk','',3,1);
INSERT INTO tallies VALUES(0,'wtk','',6,1);
INSERT INTO tallies VALUES(10,'asteroids','x=2 y=3 g=1',0,1);
INSERT INTO tallies VALUES(10,'erebor','',0,1);
INSERT INTO tallies VALUES(10,'gridworld','',0,1);
INSERT INTO tallies VALUES(10,'snake','',0,1);
INSERT INTO tallies VALUES(10,'wtk','',0,2);
INSERT INTO tallies VALUES(20,'asteroids','x=2 y=3 g=1',0,1);
INSERT INTO tallies VALUES(20,'erebor','',0,1);
INSERT INTO tallies VALUES(20,'gridworld','',0,1);
INSERT INTO tallies VALUES(20,'snake','',0,1);
INSERT INTO tallies VALUES(20,'wtk','',0,2);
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
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('scores',6);
CREATE INDEX scores_by_value ON scores (game, variant, score, id, player, assisted);
CREATE VIEW high_scores AS
    -- Every score. Rank 1 is the best of its game and variant; a tie goes to the earlier score.
    SELECT scores.id, game, variant,
           row_number() OVER (PARTITION BY game, variant
                              ORDER BY iif(score_order = 'low', score, ~score), scores.id) AS rank,
           player, score, outcome, assisted, details, source, played_at
    FROM scores LEFT JOIN games ON games.id = scores.game
;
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
CREATE TRIGGER score_replaced BEFORE INSERT ON scores
WHEN EXISTS (SELECT 1 FROM scores WHERE id = NEW.id) BEGIN
    SELECT RAISE(ABORT, 'a score has this id already: change it with UPDATE');
END;
CREATE TRIGGER score_renumbered BEFORE UPDATE ON scores WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'the id of a score cannot be changed');
END;
COMMIT;
