-- Who owns a name or a seat on the server. No merge reads these tables.

CREATE TABLE claims (
    -- The names that browsers have taken.
    folded     TEXT PRIMARY KEY, -- the name, without what tells one spelling of it from another
    name       TEXT NOT NULL,    -- as it was typed, and as its scores have it
    token_hash TEXT NOT NULL,    -- SHA-256 of the browser's token, in hexadecimal
    claimed_at TEXT NOT NULL
) STRICT;

CREATE INDEX claims_by_token ON claims (token_hash);

CREATE TABLE seats (
    -- A row for each unfinished run on the server. It stays if the run makes a score in a contest.
    run_id        TEXT PRIMARY KEY,
    game          TEXT NOT NULL,
    contest       TEXT NOT NULL, -- empty for none
    started_at    TEXT NOT NULL,
    first_player  TEXT NOT NULL,
    second_player TEXT,          -- NULL unless a friend has taken the second seat
    awaits_friend INTEGER NOT NULL CHECK (awaits_friend IN (0, 1))
) STRICT;

CREATE INDEX seats_by_first_player ON seats (first_player);
CREATE INDEX seats_by_second_player ON seats (second_player);
