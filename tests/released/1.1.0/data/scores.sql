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
INSERT INTO games VALUES('2048','2048','high','log','[]');
INSERT INTO games VALUES('gridworld','GridWorld','low','log','[]');
INSERT INTO games VALUES('sokoban','Sokoban','low','log','[]');
INSERT INTO games VALUES('stones','Stones','low','log','[]');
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
INSERT INTO scores VALUES(1,'sokoban','pack level 6696eb421646e737','Ann',3,'won',0,'{"pushes":3}','played','2026-12-29T05:15:28Z');
INSERT INTO scores VALUES(2,'sokoban','pack level 6696eb421646e737','Bob',3,'won',0,'{"pushes":3}','played','2026-12-29T05:15:29Z');
INSERT INTO scores VALUES(3,'sokoban','pack level 6696eb421646e737','Cy',3,'won',1,'{"pushes":3}','played','2026-12-29T05:15:31Z');
INSERT INTO scores VALUES(4,'stones','4, easy','Ann',3,'won',0,'{}','played','2026-12-29T05:15:33Z');
INSERT INTO scores VALUES(5,'stones','7, medium','Bob',0,'draw',0,'{}','played','2026-12-29T05:15:34Z');
INSERT INTO scores VALUES(6,'2048','contest free','Ann',4,'quit',0,'{"largest_tile":4,"moves":2}','played','2026-12-29T05:15:34Z');
INSERT INTO scores VALUES(7,'2048','contest 2026-03-01','Bob',0,'quit',0,'{"largest_tile":2,"moves":1}','played','2026-12-29T05:15:34Z');
INSERT INTO scores VALUES(8,'sokoban','contest cup; pack level 6696eb421646e737','Ann',3,'won',0,'{"pushes":3}','played','2026-12-29T05:15:34Z');
INSERT INTO scores VALUES(9,'sokoban','contest cup; pack level 6696eb421646e737','Bob',5,'won',0,'{"pushes":3}','played','2026-12-29T05:15:35Z');
INSERT INTO scores VALUES(10,'2048','contest final','Ann',4,'quit',0,'{"largest_tile":4,"moves":3}','played','2026-12-29T05:15:35Z');
CREATE TABLE runs (
    -- The run behind each played score, apart from it so that ranking never reads a recording.
    score_id  INTEGER PRIMARY KEY,
    run_id    TEXT NOT NULL UNIQUE,
    recording TEXT NOT NULL
) STRICT;
INSERT INTO runs VALUES(1,'d6d6307c814eb7a18047d70dd5fc7147',replace('{"format":"gamehost-recording","version":2,"run":"d6d6307c814eb7a18047d70dd5fc7147","game":"sokoban","rules_version":1,"seed":"9960530707293226547","options":{"level":1},"player":"Ann","name_given":true,"started_at":"2026-12-29T05:15:28Z","free_undo":true,"files":["pack"]}\n{"file":"pack","base64":"IyMjIyMjIwojQCQgIC4jCiMjIyMjIyMK"}\n{"command":"rrr"}\n{"end":"2026-12-29T05:15:28Z","result":{"score":3,"outcome":"won","variant":"pack level 6696eb421646e737","details":{"pushes":3},"ranked":true,"cheated":false}}\n','\n',char(10)));
INSERT INTO runs VALUES(2,'7c388a20a2282703622d789cd3c6a016',replace('{"format":"gamehost-recording","version":2,"run":"7c388a20a2282703622d789cd3c6a016","game":"sokoban","rules_version":1,"seed":"539310190011183420","options":{"level":1},"player":"Bob","name_given":true,"started_at":"2026-12-29T05:15:28Z","free_undo":true,"files":["pack"]}\n{"file":"pack","base64":"IyMjIyMjIwojQCQgIC4jCiMjIyMjIyMK"}\n{"command":"r"}\n{"undo":true}\n{"command":"r"}\n{"command":"r"}\n{"command":"r"}\n{"end":"2026-12-29T05:15:29Z","result":{"score":3,"outcome":"won","variant":"pack level 6696eb421646e737","details":{"pushes":3},"ranked":true,"cheated":false}}\n','\n',char(10)));
INSERT INTO runs VALUES(3,'f3f5f7d19c189644577f7dbca0a3b660',replace('{"format":"gamehost-recording","version":2,"run":"f3f5f7d19c189644577f7dbca0a3b660","game":"sokoban","rules_version":1,"seed":"11121887328328541369","options":{"level":1},"player":"Cy","name_given":true,"started_at":"2026-12-29T05:15:31Z","free_undo":true,"files":["pack"]}\n{"file":"pack","base64":"IyMjIyMjIwojQCQgIC4jCiMjIyMjIyMK"}\n{"assist":"hint"}\n{"command":"r"}\n{"command":"r"}\n{"command":"r"}\n{"end":"2026-12-29T05:15:31Z","result":{"score":3,"outcome":"won","variant":"pack level 6696eb421646e737","details":{"pushes":3},"ranked":true,"cheated":false}}\n','\n',char(10)));
INSERT INTO runs VALUES(4,'4bc8f52b9f4094a2c1e05889ec6c8da6',replace('{"format":"gamehost-recording","version":2,"run":"4bc8f52b9f4094a2c1e05889ec6c8da6","game":"stones","rules_version":2,"seed":"16918877606265459076","options":{"row":1},"player":"Ann","name_given":true,"started_at":"2026-12-29T05:15:33Z","free_undo":true,"opponent":"computer","strength":"easy","search_version":1}\n{"command":"take 1"}\n{"reply":"take 1"}\n{"command":"take 2"}\n{"end":"2026-12-29T05:15:33Z","result":{"score":3,"outcome":"won","variant":"4, easy","details":{},"ranked":true,"cheated":false}}\n','\n',char(10)));
INSERT INTO runs VALUES(5,'75e8327b7b892bf49835efa4e86e1f0b',replace('{"format":"gamehost-recording","version":2,"run":"75e8327b7b892bf49835efa4e86e1f0b","game":"stones","rules_version":2,"seed":"7454493833865198717","options":{"row":2},"player":"Bob","name_given":true,"started_at":"2026-12-29T05:15:34Z","free_undo":true,"opponent":"computer","strength":"medium","search_version":1,"files":["rows"]}\n{"file":"rows","base64":"Mjc="}\n{"command":"share"}\n{"end":"2026-12-29T05:15:34Z","result":{"score":0,"outcome":"draw","variant":"7, medium","details":{},"ranked":true,"cheated":false}}\n','\n',char(10)));
INSERT INTO runs VALUES(6,'0197b042b66d7b47a16d34ee38b13042',replace('{"format":"gamehost-recording","version":2,"run":"0197b042b66d7b47a16d34ee38b13042","game":"2048","rules_version":1,"seed":"12451399987898184937","options":{},"player":"Ann","name_given":true,"started_at":"2026-12-29T05:15:34Z","contest":"free","started_ms":143}\n{"command":"left"}\n{"command":"down"}\n{"command":"quit"}\n{"end":"2026-12-29T05:15:34Z","result":{"score":4,"outcome":"quit","variant":"","details":{"largest_tile":4,"moves":2},"ranked":true,"cheated":false}}\n','\n',char(10)));
INSERT INTO runs VALUES(7,'e74bbcc9d854a7678900310d7e0b2a93',replace('{"format":"gamehost-recording","version":2,"run":"e74bbcc9d854a7678900310d7e0b2a93","game":"2048","rules_version":1,"seed":"11535319069157718620","options":{},"player":"Bob","name_given":true,"started_at":"2026-12-29T05:15:34Z","contest":"2026-03-01","started_ms":282}\n{"command":"left"}\n{"command":"quit"}\n{"end":"2026-12-29T05:15:34Z","result":{"score":0,"outcome":"quit","variant":"","details":{"largest_tile":2,"moves":1},"ranked":true,"cheated":false}}\n','\n',char(10)));
INSERT INTO runs VALUES(8,'8e653b6e92c71d01d41533b0ab319eb4',replace('{"format":"gamehost-recording","version":2,"run":"8e653b6e92c71d01d41533b0ab319eb4","game":"sokoban","rules_version":1,"seed":"7937214468846220347","options":{"level":1},"player":"Ann","name_given":true,"started_at":"2026-12-29T05:15:34Z","free_undo":true,"contest":"cup","started_ms":734,"files":["pack"]}\n{"file":"pack","base64":"IyMjIyMjIwojQCQgIC4jCiMjIyMjIyMK"}\n{"command":"rrr"}\n{"end":"2026-12-29T05:15:34Z","result":{"score":3,"outcome":"won","variant":"pack level 6696eb421646e737","details":{"pushes":3},"ranked":true,"cheated":false}}\n','\n',char(10)));
INSERT INTO runs VALUES(9,'ee976c163ea81af6382d1c5feb9bf95a',replace('{"format":"gamehost-recording","version":2,"run":"ee976c163ea81af6382d1c5feb9bf95a","game":"sokoban","rules_version":1,"seed":"7937214468846220347","options":{"level":1},"player":"Bob","name_given":true,"started_at":"2026-12-29T05:15:34Z","free_undo":true,"contest":"cup","started_ms":970,"files":["pack"]}\n{"file":"pack","base64":"IyMjIyMjIwojQCQgIC4jCiMjIyMjIyMK"}\n{"command":"rlrrr"}\n{"end":"2026-12-29T05:15:35Z","result":{"score":5,"outcome":"won","variant":"pack level 6696eb421646e737","details":{"pushes":3},"ranked":true,"cheated":false}}\n','\n',char(10)));
INSERT INTO runs VALUES(10,'96b3c3fee042b2eb43c1978e23ff88b3',replace('{"format":"gamehost-recording","version":2,"run":"96b3c3fee042b2eb43c1978e23ff88b3","game":"2048","rules_version":1,"seed":"secret","options":{},"player":"Ann","name_given":true,"started_at":"2026-12-29T05:15:35Z","contest":"final","started_ms":255}\n{"command":"left"}\n{"command":"down"}\n{"command":"right"}\n{"command":"quit"}\n{"end":"2026-12-29T05:15:35Z","result":{"score":4,"outcome":"quit","variant":"","details":{"largest_tile":4,"moves":3},"ranked":true,"cheated":false}}\n','\n',char(10)));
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
INSERT INTO checked_files VALUES('2048','18 1798521335348369014 11224112');
INSERT INTO checked_files VALUES('gridworld','7 1798521335564369022 11224141');
INSERT INTO checked_files VALUES('sokoban','29 1798521335080369004 11224046');
INSERT INTO checked_files VALUES('stones','12 1798521334076368968 11224097');
CREATE TABLE contests (
    -- The rules that have been added to a contest's name. A contest with no rules has no row.
    name         TEXT PRIMARY KEY,
    game         TEXT NOT NULL,
    options      TEXT NOT NULL DEFAULT '{}', -- JSON: keys and whole numbers, as in a recording
    max_attempts INTEGER CHECK (max_attempts > 0), -- for each player, or NULL for any number
    -- The last second in which a run may end, such as 2026-03-01T17:00:00Z, or NULL for none.
    deadline     TEXT CHECK (deadline IS strftime('%Y-%m-%dT%H:%M:%SZ', deadline))
) STRICT, WITHOUT ROWID;
INSERT INTO contests VALUES('cup','sokoban','{"level":1}',2,'2999-01-01T11:00:00Z');
INSERT INTO contests VALUES('final','2048','{}',NULL,'2999-01-01T23:59:59Z');
CREATE TABLE contest_files (
    -- The options of a contest that are files.
    contest TEXT NOT NULL,
    key     TEXT NOT NULL,
    bytes   BLOB NOT NULL,
    PRIMARY KEY (contest, key)
) STRICT;
INSERT INTO contest_files VALUES('cup','pack',X'232323232323230a23402420202e230a232323232323230a');
CREATE TABLE secret_seeds (
    -- No recording holds a secret seed, so it stays here when its contest's rules are removed.
    contest TEXT NOT NULL,
    game    TEXT NOT NULL,
    seed    INTEGER NOT NULL, -- its 64 bits, as a signed number
    PRIMARY KEY (contest, game)
) STRICT, WITHOUT ROWID;
INSERT INTO secret_seeds VALUES('final','2048',7374180627470669169);
CREATE TABLE attempts (
    -- Every run that was started in a contest, with or without rules, whatever became of it.
    run_id     TEXT PRIMARY KEY,
    contest    TEXT NOT NULL,
    game       TEXT NOT NULL,
    player     TEXT NOT NULL,
    started_at TEXT NOT NULL,
    started_ms INTEGER NOT NULL DEFAULT 0 -- within that second
) STRICT, WITHOUT ROWID;
INSERT INTO attempts VALUES('e74bbcc9d854a7678900310d7e0b2a93','2026-03-01','2048','Bob','2026-12-29T05:15:34Z',282);
INSERT INTO attempts VALUES('eb601fb64d115fcbca64b4791f351adc','cup','sokoban','Ann','2026-12-29T05:15:34Z',626);
INSERT INTO attempts VALUES('8e653b6e92c71d01d41533b0ab319eb4','cup','sokoban','Ann','2026-12-29T05:15:34Z',734);
INSERT INTO attempts VALUES('ee976c163ea81af6382d1c5feb9bf95a','cup','sokoban','Bob','2026-12-29T05:15:34Z',970);
INSERT INTO attempts VALUES('96b3c3fee042b2eb43c1978e23ff88b3','final','2048','Ann','2026-12-29T05:15:35Z',255);
INSERT INTO attempts VALUES('d99922e25014e3bcd0546ba746f4e138','final','2048','Eve','2026-12-29T05:15:42Z',859);
INSERT INTO attempts VALUES('0197b042b66d7b47a16d34ee38b13042','free','2048','Ann','2026-12-29T05:15:34Z',143);
CREATE TABLE removed_runs (
    -- The runs that went with a removed player, so that no merge brings them back.
    run_id TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;
INSERT INTO removed_runs VALUES('bd4cf6470537a11552b76fdbb3806146');
CREATE TABLE claims (
    -- The names that browsers have taken.
    folded     TEXT PRIMARY KEY, -- the name, without what tells one spelling of it from another
    name       TEXT NOT NULL,    -- as it was typed, and as its scores have it
    token_hash TEXT NOT NULL,    -- SHA-256 of the browser's token, in hexadecimal
    claimed_at TEXT NOT NULL
) STRICT;
INSERT INTO claims VALUES('zoë','Zoë','a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e','2026-12-29T05:15:46Z');
CREATE TABLE seats (
    -- A row for each unfinished run on the server.
    run_id        TEXT PRIMARY KEY,
    game          TEXT NOT NULL,
    contest       TEXT NOT NULL, -- empty for none
    started_at    TEXT NOT NULL,
    first_player  TEXT NOT NULL,
    second_player TEXT,          -- NULL unless a friend has taken the second seat
    awaits_friend INTEGER NOT NULL CHECK (awaits_friend IN (0, 1))
) STRICT;
INSERT INTO seats VALUES('d79094ce757660fe42c85ed358f424a3','gridworld','','2026-12-29T05:15:46Z','Zoë',NULL,0);
CREATE TABLE schema_version (
    -- A copy of user_version, which the .dump command of sqlite3 leaves out.
    version INTEGER NOT NULL
) STRICT;
INSERT INTO schema_version VALUES(4);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('scores',11);
CREATE INDEX scores_by_value ON scores (game, variant, score, id, player, assisted);
CREATE VIEW high_scores AS
    -- Every score. Rank 1 is the best of its game and variant; a tie goes to the earlier score.
    SELECT scores.id, game, variant,
           row_number() OVER (PARTITION BY game, variant
                              ORDER BY iif(score_order = 'low', score, ~score), scores.id) AS rank,
           player, score, outcome, assisted, details, source, played_at
    FROM scores LEFT JOIN games ON games.id = scores.game
;
CREATE TRIGGER score_replaced BEFORE INSERT ON scores
WHEN EXISTS (SELECT 1 FROM scores WHERE id = NEW.id) BEGIN
    SELECT RAISE(ABORT, 'a score has this id already: change it with UPDATE');
END;
CREATE TRIGGER score_renumbered BEFORE UPDATE ON scores WHEN NEW.id <> OLD.id BEGIN
    SELECT RAISE(ABORT, 'the id of a score cannot be changed');
END;
CREATE TRIGGER score_deleted AFTER DELETE ON scores BEGIN
    DELETE FROM runs WHERE score_id = OLD.id;
    DELETE FROM unlogged WHERE score_id = OLD.id;
END;
CREATE INDEX attempts_in_order ON attempts (contest, game, player, started_at, started_ms);
CREATE VIEW counted_attempts AS
    -- The attempts that a contest's rules allow, numbered for each player in the order of starting.
    SELECT run_id, contest, game, player, started_at, number
    FROM (SELECT attempts.*, max_attempts, deadline,
                 row_number() OVER (PARTITION BY contest, attempts.game, player
                                    ORDER BY started_at, started_ms, run_id) AS number
          FROM attempts LEFT JOIN contests ON name = contest AND contests.game = attempts.game)
    WHERE number <= coalesce(max_attempts, number) AND started_at <= coalesce(deadline, started_at)
;
CREATE VIEW standings AS
    -- Each player's best score in each game and variant. A tie goes to the one that was played first.
    SELECT id, best.game, variant,
           row_number() OVER (PARTITION BY best.game, variant ORDER BY badness, played_at, id) AS rank,
           best.player, score, outcome, assisted, details, source, played_at,
           max(scored, coalesce(started, 0)) AS attempts
    FROM (SELECT scores.*, iif(score_order = 'low', score, ~score) AS badness,
                 row_number() OVER (PARTITION BY game, variant, player
                                    ORDER BY iif(score_order = 'low', score, ~score), played_at,
                                             scores.id) AS place,
                 count(*) OVER (PARTITION BY game, variant, player) AS scored
          FROM scores LEFT JOIN games ON games.id = scores.game) AS best
    LEFT JOIN (SELECT 'contest ' || contest || ';' AS prefix, game, player, count(*) AS started
               FROM counted_attempts GROUP BY contest, game, player) AS tried
           ON (prefix, tried.game, tried.player) =
              (substr(variant || ';', 1, instr(variant || ';', ';')), best.game, best.player)
    WHERE place = 1
;
CREATE INDEX claims_by_token ON claims (token_hash);
CREATE INDEX seats_by_first_player ON seats (first_player);
CREATE INDEX seats_by_second_player ON seats (second_player);
COMMIT;
PRAGMA application_id = 1195922260;
PRAGMA user_version = 4;
