-- Contests, standings, and what merging needs.

CREATE TABLE contests (
    -- The rules that have been added to a contest's name. A contest with no rules has no row.
    name         TEXT PRIMARY KEY,
    game         TEXT NOT NULL,
    options      TEXT NOT NULL DEFAULT '{}', -- JSON: keys and whole numbers, as in a recording
    max_attempts INTEGER CHECK (max_attempts > 0), -- for each player, or NULL for any number
    -- The last second in which a run may end, such as 2026-03-01T17:00:00Z, or NULL for none.
    deadline     TEXT CHECK (deadline IS strftime('%Y-%m-%dT%H:%M:%SZ', deadline))
) STRICT, WITHOUT ROWID;

CREATE TABLE contest_files (
    -- The options of a contest that are files.
    contest TEXT NOT NULL,
    key     TEXT NOT NULL,
    bytes   BLOB NOT NULL,
    PRIMARY KEY (contest, key)
) STRICT;

CREATE TABLE secret_seeds (
    -- No recording holds a secret seed, so it stays here when its contest's rules are removed.
    contest TEXT NOT NULL,
    game    TEXT NOT NULL,
    seed    INTEGER NOT NULL, -- its 64 bits, as a signed number
    PRIMARY KEY (contest, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE attempts (
    -- Every run that was started in a contest, with or without rules, whatever became of it.
    run_id     TEXT PRIMARY KEY,
    contest    TEXT NOT NULL,
    game       TEXT NOT NULL,
    player     TEXT NOT NULL,
    started_at TEXT NOT NULL,
    started_ms INTEGER NOT NULL DEFAULT 0 -- within that second
) STRICT, WITHOUT ROWID;

CREATE INDEX attempts_in_order ON attempts (contest, game, player, started_at, started_ms);

CREATE VIEW counted_attempts AS
    -- The attempts that a contest's rules allow, numbered for each player in the order of starting.
    SELECT run_id, contest, game, player, started_at, number
    FROM (SELECT attempts.*, max_attempts, deadline,
                 row_number() OVER (PARTITION BY contest, attempts.game, player
                                    ORDER BY started_at, started_ms, run_id) AS number
          FROM attempts LEFT JOIN contests ON name = contest AND contests.game = attempts.game)
    WHERE number <= coalesce(max_attempts, number) AND started_at <= coalesce(deadline, started_at);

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
    WHERE place = 1;

CREATE TABLE removed_runs (
    -- The runs that went with a removed player, so that no merge brings them back.
    run_id TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;
