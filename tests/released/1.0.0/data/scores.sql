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
INSERT INTO games VALUES('corridor','Corridor','low','log','[]');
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
INSERT INTO scores VALUES(1,'gridworld','','Ann',11,'won',0,'{}','played','2026-12-25T15:41:32Z');
INSERT INTO scores VALUES(2,'asteroids','x=2 y=3 g=1','Lee, "Al"',2,'quit',0,'{}','played','2026-12-25T15:41:32Z');
INSERT INTO scores VALUES(3,'asteroids','x=1 y=1 g=0','=Bob',1,'won',0,'{}','played','2026-12-25T15:41:32Z');
INSERT INTO scores VALUES(4,'wtk','','Zoë',0,'quit',0,'{"enemy_level":1}','played','2026-12-25T15:41:32Z');
INSERT INTO scores VALUES(5,'wtk','player_health=1','Cy',0,'lost',0,'{"enemy_level":1}','played','2026-12-25T15:41:32Z');
INSERT INTO scores VALUES(6,'corridor','','Ann',2,'won',0,'{"place":3}','played','2026-12-25T15:41:32Z');
INSERT INTO scores VALUES(7,'erebor','','Ann',9,'won',1,'{"hit_points":8}','played','2026-12-25T15:41:32Z');
INSERT INTO scores VALUES(8,'erebor','','Bob',0,'won',1,'{"hit_points":20}','played','2026-12-25T15:41:32Z');
INSERT INTO scores VALUES(9,'snake','','Ann',0,'quit',1,'{}','played','2026-12-25T15:41:32Z');
INSERT INTO scores VALUES(10,'gridworld','','Bob',11,'won',1,'{}','played','2026-12-25T15:41:37Z');
INSERT INTO scores VALUES(11,'snake','width=6 height=4','Cy',0,'lost',0,'{}','played','2026-12-25T15:41:47Z');
INSERT INTO scores VALUES(12,'wtk','','Bob',3,'unknown',0,'{}','imported','2026-12-25T15:41:55Z');
INSERT INTO scores VALUES(13,'wtk','','Dee',40,'unknown',0,'{}','imported','2026-12-25T15:41:55Z');
INSERT INTO scores VALUES(14,'asteroids','x=9 y=9 g=0','Bob',3,'unknown',0,'{}','imported','2026-12-25T15:41:55Z');
INSERT INTO scores VALUES(15,'asteroids','x=9 y=9 g=0','Dee',40,'unknown',0,'{}','imported','2026-12-25T15:41:55Z');
INSERT INTO scores VALUES(16,'erebor','','Dee',6,'unknown',0,'{"hit_points":20}','imported','2026-12-25T15:41:55Z');
INSERT INTO scores VALUES(17,'gridworld','','Eve',15,'unknown',0,'{}','imported','2026-12-25T15:41:55Z');
INSERT INTO scores VALUES(18,'gone','','Eve',-2,'unknown',0,'{}','imported','2026-12-25T15:41:55Z');
INSERT INTO scores VALUES(19,'gridworld','','Mal',9,'won',0,'{}','played','2026-12-25T15:41:55Z');
INSERT INTO scores VALUES(21,'gridworld','','Fay',11,'won',0,'{}','played','2026-12-25T15:41:55Z');
INSERT INTO scores VALUES(22,'erebor','','Fay',9,'won',1,'{"hit_points":8}','played','2026-12-25T15:41:55Z');
INSERT INTO scores VALUES(23,'snake','','Fay',0,'quit',1,'{}','played','2026-12-25T15:41:55Z');
CREATE TABLE runs (
    -- The run behind each played score, apart from it so that ranking never reads a recording.
    score_id  INTEGER PRIMARY KEY,
    run_id    TEXT NOT NULL UNIQUE,
    recording TEXT NOT NULL
) STRICT;
INSERT INTO runs VALUES(1,'e2800725aa45fd6beb6e7e0aecd8e83a',replace('{"format":"gamehost-recording","version":1,"run":"e2800725aa45fd6beb6e7e0aecd8e83a","game":"gridworld","rules_version":1,"seed":"4823266486593765563","options":{},"player":"Ann","name_given":true,"started_at":"2026-12-25T15:41:32Z"}\n{"command":"N"}\n{"ticks":1}\n{"command":"W"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"E"}\n{"ticks":1}\n{"command":"E"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"W"}\n{"ticks":1}\n{"command":"W"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"end":"2026-12-25T15:41:32Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(2,'58d3b167f22657ecf57f2c25329170ee',replace('{"format":"gamehost-recording","version":1,"run":"58d3b167f22657ecf57f2c25329170ee","game":"asteroids","rules_version":1,"seed":"13083486732587670886","options":{},"player":"Lee, \"Al\"","name_given":true,"started_at":"2026-12-25T15:41:32Z"}\n{"command":"2"}\n{"command":"3"}\n{"command":"1"}\n{"command":"fire"}\n{"ticks":2}\n{"command":"left"}\n{"ticks":1}\n{"command":"fire"}\n{"ticks":2}\n{"command":"exit"}\n{"end":"2026-12-25T15:41:32Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(3,'33cf92973ead4fcdb68eb6279669bc3d',replace('{"format":"gamehost-recording","version":1,"run":"33cf92973ead4fcdb68eb6279669bc3d","game":"asteroids","rules_version":1,"seed":"6388028612596653816","options":{},"player":"=Bob","name_given":true,"started_at":"2026-12-25T15:41:32Z"}\n{"command":"1"}\n{"command":"1"}\n{"command":"0"}\n{"command":"fire"}\n{"ticks":1}\n{"end":"2026-12-25T15:41:32Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(4,'f527ea0435d20eaaefe2abc2e5fad5fe',replace('{"format":"gamehost-recording","version":1,"run":"f527ea0435d20eaaefe2abc2e5fad5fe","game":"wtk","rules_version":1,"seed":"14193400183470172727","options":{"attack_points":1,"enemy_down_points":5,"enemy_level":1,"player_health":5},"player":"tester","name_given":false,"started_at":"2026-12-25T15:41:32Z"}\n{"name":"Zoë"}\n{"command":"1"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"3"}\n{"ticks":1}\n{"command":"1"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"3"}\n{"ticks":1}\n{"command":"1"}\n{"ticks":1}\n{"leave":true}\n{"end":"2026-12-25T15:41:32Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(5,'ad19e26eca4df940b20c6a33d1316a4d',replace('{"format":"gamehost-recording","version":1,"run":"ad19e26eca4df940b20c6a33d1316a4d","game":"wtk","rules_version":1,"seed":"9799591224124400733","options":{"attack_points":1,"enemy_down_points":5,"enemy_level":1,"player_health":1},"player":"Cy","name_given":true,"started_at":"2026-12-25T15:41:32Z"}\n{"name":"Cy"}\n{"command":"1"}\n{"ticks":1}\n{"command":"1"}\n{"ticks":1}\n{"command":"1"}\n{"ticks":1}\n{"command":"1"}\n{"ticks":1}\n{"command":"1"}\n{"ticks":1}\n{"command":"1"}\n{"ticks":1}\n{"end":"2026-12-25T15:41:32Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(6,'a21a1d355cc1db2471a3be33f037f7b3',replace('{"format":"gamehost-recording","version":1,"run":"a21a1d355cc1db2471a3be33f037f7b3","game":"corridor","rules_version":3,"seed":"1758527151834034894","options":{"length":4,"paint":0},"player":"Ann","name_given":true,"started_at":"2026-12-25T15:41:32Z"}\n{"command":"step"}\n{"ticks":1}\n{"command":"jump"}\n{"ticks":1}\n{"end":"2026-12-25T15:41:32Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(7,'659ec67fb3f0ae3a35540562a87eff47',replace('{"format":"gamehost-recording","version":1,"run":"659ec67fb3f0ae3a35540562a87eff47","game":"erebor","rules_version":1,"seed":"1","options":{},"player":"Ann","name_given":true,"started_at":"2026-12-25T15:41:32Z"}\n{"assist":"chosen seed"}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"1"}\n{"ticks":1}\n{"command":"3"}\n{"ticks":1}\n{"command":"3"}\n{"ticks":1}\n{"command":"3"}\n{"ticks":1}\n{"command":"7"}\n{"ticks":1}\n{"command":"7"}\n{"ticks":1}\n{"command":"4"}\n{"ticks":1}\n{"command":"7"}\n{"ticks":1}\n{"command":"7"}\n{"ticks":1}\n{"command":"6"}\n{"ticks":1}\n{"command":"6"}\n{"ticks":1}\n{"command":"9"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"end":"2026-12-25T15:41:32Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(8,'7cf19a3b95462fde256d353ceb7def8c',replace('{"format":"gamehost-recording","version":1,"run":"7cf19a3b95462fde256d353ceb7def8c","game":"erebor","rules_version":1,"seed":"11598611972264853706","options":{},"player":"Bob","name_given":true,"started_at":"2026-12-25T15:41:32Z"}\n{"command":"-1"}\n{"command":"i"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"8"}\n{"end":"2026-12-25T15:41:32Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(9,'13c41573644080037084681f82a7145b',replace('{"format":"gamehost-recording","version":1,"run":"13c41573644080037084681f82a7145b","game":"snake","rules_version":1,"seed":"11493638098657221820","options":{"food":1,"height":14,"walls":1,"width":22},"player":"Ann","name_given":true,"started_at":"2026-12-25T15:41:32Z"}\n{"assist":"no clock"}\n{"command":"up"}\n{"ticks":1}\n{"command":""}\n{"ticks":1}\n{"command":"right"}\n{"ticks":1}\n{"command":""}\n{"ticks":1}\n{"command":""}\n{"ticks":1}\n{"leave":true}\n{"end":"2026-12-25T15:41:32Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(10,'92920d48e3cc0d9bf0ca34a676bd9b22',replace('{"format":"gamehost-recording","version":1,"run":"92920d48e3cc0d9bf0ca34a676bd9b22","game":"gridworld","rules_version":1,"seed":"11699856281659600546","options":{},"player":"Bob","name_given":true,"started_at":"2026-12-25T15:41:32Z"}\n{"command":"N"}\n{"ticks":1}\n{"undo":true}\n{"command":"N"}\n{"ticks":1}\n{"command":"W"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"E"}\n{"ticks":1}\n{"command":"E"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"W"}\n{"ticks":1}\n{"command":"W"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"end":"2026-12-25T15:41:37Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(11,'307479e81013c5f0fb6af4828c0fcf90',replace('{"format":"gamehost-recording","version":1,"run":"307479e81013c5f0fb6af4828c0fcf90","game":"snake","rules_version":1,"seed":"16401716992165761342","options":{"food":1,"height":4,"walls":1,"width":6},"player":"Cy","name_given":true,"started_at":"2026-12-25T15:41:45Z"}\n{"ticks":15}\n{"command":"up"}\n{"ticks":3}\n{"end":"2026-12-25T15:41:47Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(19,'c5dccbf83b4bc2b952aa5e6dd92cea78',replace('{"format":"gamehost-recording","version":1,"run":"c5dccbf83b4bc2b952aa5e6dd92cea78","game":"gridworld","rules_version":1,"seed":"5402759761753574688","options":{},"player":"Mal","name_given":true,"started_at":"2026-12-25T15:41:55Z"}\n{"command":"N"}\n{"ticks":1}\n{"command":"W"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"E"}\n{"ticks":1}\n{"command":"E"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"W"}\n{"ticks":1}\n{"command":"W"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"end":"2026-12-25T15:41:55Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(21,'443407532bacbaa07c9a3eddca097179',replace('{"format":"gamehost-recording","version":1,"run":"443407532bacbaa07c9a3eddca097179","game":"gridworld","rules_version":1,"seed":"12776011496476993889","options":{},"player":"Fay","name_given":true,"started_at":"2026-12-25T15:41:55Z"}\n{"command":"N"}\n{"ticks":1}\n{"command":"W"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"E"}\n{"ticks":1}\n{"command":"E"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"command":"W"}\n{"ticks":1}\n{"command":"W"}\n{"ticks":1}\n{"command":"N"}\n{"ticks":1}\n{"end":"2026-12-25T15:41:55Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(22,'7ae56f4adaf5a71268d22555c0e75460',replace('{"format":"gamehost-recording","version":1,"run":"7ae56f4adaf5a71268d22555c0e75460","game":"erebor","rules_version":1,"seed":"1","options":{},"player":"Fay","name_given":true,"started_at":"2026-12-25T15:41:55Z"}\n{"assist":"chosen seed"}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"2"}\n{"ticks":1}\n{"command":"1"}\n{"ticks":1}\n{"command":"3"}\n{"ticks":1}\n{"command":"3"}\n{"ticks":1}\n{"command":"3"}\n{"ticks":1}\n{"command":"7"}\n{"ticks":1}\n{"command":"7"}\n{"ticks":1}\n{"command":"4"}\n{"ticks":1}\n{"command":"7"}\n{"ticks":1}\n{"command":"7"}\n{"ticks":1}\n{"command":"6"}\n{"ticks":1}\n{"command":"6"}\n{"ticks":1}\n{"command":"9"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"ticks":1}\n{"command":"8"}\n{"end":"2026-12-25T15:41:55Z"}\n','\n',char(10)));
INSERT INTO runs VALUES(23,'1be1a0c070f1b70b14d3d2459f0e5378',replace('{"format":"gamehost-recording","version":1,"run":"1be1a0c070f1b70b14d3d2459f0e5378","game":"snake","rules_version":1,"seed":"14715779103844591288","options":{"food":1,"height":14,"walls":1,"width":22},"player":"Fay","name_given":true,"started_at":"2026-12-25T15:41:55Z"}\n{"assist":"no clock"}\n{"command":"quit"}\n{"end":"2026-12-25T15:41:55Z"}\n','\n',char(10)));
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
INSERT INTO tallies VALUES(0,'asteroids','x=1 y=1 g=0',1,1);
INSERT INTO tallies VALUES(0,'asteroids','x=2 y=3 g=1',2,1);
INSERT INTO tallies VALUES(0,'asteroids','x=9 y=9 g=0',3,1);
INSERT INTO tallies VALUES(0,'asteroids','x=9 y=9 g=0',40,1);
INSERT INTO tallies VALUES(0,'corridor','',2,1);
INSERT INTO tallies VALUES(0,'erebor','',0,1);
INSERT INTO tallies VALUES(0,'erebor','',6,1);
INSERT INTO tallies VALUES(0,'erebor','',9,2);
INSERT INTO tallies VALUES(0,'gone','',-2,1);
INSERT INTO tallies VALUES(0,'gridworld','',9,1);
INSERT INTO tallies VALUES(0,'gridworld','',11,3);
INSERT INTO tallies VALUES(0,'gridworld','',15,1);
INSERT INTO tallies VALUES(0,'snake','',0,2);
INSERT INTO tallies VALUES(0,'snake','width=6 height=4',0,1);
INSERT INTO tallies VALUES(0,'wtk','',0,1);
INSERT INTO tallies VALUES(0,'wtk','',3,1);
INSERT INTO tallies VALUES(0,'wtk','',40,1);
INSERT INTO tallies VALUES(0,'wtk','player_health=1',0,1);
INSERT INTO tallies VALUES(10,'asteroids','x=1 y=1 g=0',0,1);
INSERT INTO tallies VALUES(10,'asteroids','x=2 y=3 g=1',0,1);
INSERT INTO tallies VALUES(10,'asteroids','x=9 y=9 g=0',0,2);
INSERT INTO tallies VALUES(10,'corridor','',0,1);
INSERT INTO tallies VALUES(10,'erebor','',0,4);
INSERT INTO tallies VALUES(10,'gone','',-1,1);
INSERT INTO tallies VALUES(10,'gridworld','',0,5);
INSERT INTO tallies VALUES(10,'snake','',0,2);
INSERT INTO tallies VALUES(10,'snake','width=6 height=4',0,1);
INSERT INTO tallies VALUES(10,'wtk','',0,3);
INSERT INTO tallies VALUES(10,'wtk','player_health=1',0,1);
INSERT INTO tallies VALUES(20,'asteroids','x=1 y=1 g=0',0,1);
INSERT INTO tallies VALUES(20,'asteroids','x=2 y=3 g=1',0,1);
INSERT INTO tallies VALUES(20,'asteroids','x=9 y=9 g=0',0,2);
INSERT INTO tallies VALUES(20,'corridor','',0,1);
INSERT INTO tallies VALUES(20,'erebor','',0,4);
INSERT INTO tallies VALUES(20,'gone','',-1,1);
INSERT INTO tallies VALUES(20,'gridworld','',0,5);
INSERT INTO tallies VALUES(20,'snake','',0,2);
INSERT INTO tallies VALUES(20,'snake','width=6 height=4',0,1);
INSERT INTO tallies VALUES(20,'wtk','',0,3);
INSERT INTO tallies VALUES(20,'wtk','player_health=1',0,1);
CREATE TABLE unlogged (
    -- Played scores that have not yet reached the scores.txt that they were meant for.
    score_id INTEGER PRIMARY KEY,
    file     TEXT NOT NULL
) STRICT;
INSERT INTO unlogged VALUES(21,'@FOLDER@/data/scores/gridworld/scores.txt');
INSERT INTO unlogged VALUES(22,'@FOLDER@/data/scores/erebor/scores.txt');
INSERT INTO unlogged VALUES(23,'@FOLDER@/data/scores/snake/scores.txt');
CREATE TABLE appends (
    -- A write to a scores.txt that has been promised and may not have been finished.
    file     TEXT PRIMARY KEY,
    position INTEGER NOT NULL,
    bytes    BLOB NOT NULL,
    score_id INTEGER -- the last of the unlogged scores that it holds
) STRICT;
INSERT INTO appends VALUES('@FOLDER@/data/scores/snake/scores.txt',11,X'46617909300a',23);
CREATE TABLE checked_files (
    -- Each game's scores.txt as the host left it. While this fits, the file is not read again.
    game  TEXT PRIMARY KEY,
    stamp TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO checked_files VALUES('asteroids','32 1798213315833042971 10961300');
INSERT INTO checked_files VALUES('corridor','6 1798213292717044054 10961334');
INSERT INTO checked_files VALUES('gridworld','31 1798213315879906369 10961333');
INSERT INTO checked_files VALUES('snake','11 1798213307921043342 10961335');
INSERT INTO checked_files VALUES('wtk','25 1798213315823232075 10961240');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('scores',23);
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
PRAGMA application_id = 1195922260;
PRAGMA user_version = 1;
