-- The puzzle of each UTC day, which is counted from 1970. `puzzle` is JSON, and holds the solution.
CREATE TABLE puzzles (
    day    BIGINT PRIMARY KEY,
    puzzle TEXT NOT NULL
);

-- A player's one attempt at a day's puzzle. `shots` is JSON. `streak` is how many days in a row they had
-- solved with this one, and is NULL unless it was solved on its own day.
CREATE TABLE attempts (
    player     BIGINT NOT NULL,
    day        BIGINT NOT NULL,
    shots      TEXT NOT NULL,
    misses     BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    solved_at  BIGINT,
    streak     BIGINT,
    PRIMARY KEY (player, day)
);

-- Those who have opened a daily puzzle in a server. Only their results are shown there.
CREATE TABLE solvers (
    realm  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (realm, player)
);
CREATE INDEX solvers_by_player ON solvers (player);

-- The servers that want a post each day. `tried_day` is set before a post is sent, and `done_day` once
-- that day needs nothing more.
CREATE TABLE daily_posts (
    realm      BIGINT PRIMARY KEY,
    lane       BIGINT NOT NULL,
    channel    BIGINT NOT NULL,
    locale     TEXT,
    chosen_day BIGINT NOT NULL,
    tried_day  BIGINT NOT NULL,
    done_day   BIGINT NOT NULL
);
CREATE INDEX daily_posts_due ON daily_posts (done_day);

-- The computer's level, if it was the opponent, and whether the player won by sinking the whole fleet.
ALTER TABLE results ADD COLUMN level TEXT;
ALTER TABLE results ADD COLUMN sank_all BIGINT NOT NULL DEFAULT 0;

-- For earlier games both are only in the JSON, which the two databases read differently.
UPDATE results
SET level = (SELECT CASE WHEN record LIKE '%"computer":"cadet"%' THEN 'cadet'
                         WHEN record LIKE '%"computer":"captain"%' THEN 'captain'
                         WHEN record LIKE '%"computer":"admiral"%' THEN 'admiral' END
             FROM games WHERE id = results.game)
WHERE rating_after IS NULL;
UPDATE results SET sank_all = 1
WHERE won = 1 AND EXISTS (SELECT 1 FROM games WHERE id = results.game
                          AND record NOT LIKE '%{"resign":%' AND record NOT LIKE '%{"time_out":%');
