-- A voided game keeps its rows, without their ratings and streak.
ALTER TABLE results ADD COLUMN voided BIGINT NOT NULL DEFAULT 0;
CREATE INDEX results_by_time ON results (realm, ended_at, game);

-- How many different people the rated games were against. Counting stops at what a place in a table takes.
ALTER TABLE standings ADD COLUMN opponents BIGINT NOT NULL DEFAULT 0;
UPDATE standings
SET opponents = (SELECT COUNT(DISTINCT r.opponent) FROM results r
                 WHERE r.realm = standings.realm AND r.player = standings.player
                   AND r.season = standings.season AND r.rating_after + 0 IS NOT NULL);

-- Set while the season's ratings must be counted again. Another value means that the count must start over.
ALTER TABLE realms ADD COLUMN recount BIGINT;

-- The role that the bot has given to the champion, until it takes it back.
ALTER TABLE seasons ADD COLUMN role BIGINT;

-- What referees and admins have ruled. `subject` is a game or a tournament. A ruling that voids a
-- player's games covers those up to `until_at`. A player who has erased their data is a negative
-- number here and in `results`, so that their games can still be told apart from other such players'.
CREATE TABLE rulings (
    id         BIGINT PRIMARY KEY,
    realm      BIGINT NOT NULL,
    season     BIGINT NOT NULL,
    made_at    BIGINT NOT NULL,
    referee    BIGINT NOT NULL,
    kind       TEXT NOT NULL,
    player     BIGINT,
    subject    BIGINT,
    until_at   BIGINT,
    tournament TEXT
);
CREATE INDEX rulings_by_realm ON rulings (realm, made_at);
CREATE INDEX rulings_by_referee ON rulings (referee);
CREATE INDEX rulings_by_player ON rulings (player);

-- Those whom Discord has reported as no longer in a server.
CREATE TABLE leavers (
    realm  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (realm, player)
);
CREATE INDEX leavers_by_player ON leavers (player);

-- What the bot has yet to do in a server, such as to post an announcement. `task` is JSON, and names no person.
CREATE TABLE tasks (
    id     BIGINT PRIMARY KEY,
    realm  BIGINT NOT NULL,
    lane   BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    locale TEXT,
    task   TEXT NOT NULL
);
CREATE INDEX tasks_due ON tasks (due_at);
CREATE INDEX tasks_by_realm ON tasks (realm);
