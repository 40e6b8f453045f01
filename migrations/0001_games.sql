-- One schema for SQLite and PostgreSQL: BIGINT, TEXT and DOUBLE PRECISION only, 0 and 1 for
-- booleans, and times in milliseconds since 1970 (UTC).

-- A server, or (negated) the player whose DMs it is. Its row is the lock on everything in it.
CREATE TABLE realms (
    id     BIGINT PRIMARY KEY,
    season BIGINT NOT NULL DEFAULT 1
);

CREATE TABLE players (
    id         BIGINT PRIMARY KEY,
    dm_channel BIGINT
);

-- What a player was last seen to be called in a realm.
CREATE TABLE members (
    realm    BIGINT NOT NULL,
    player   BIGINT NOT NULL,
    name     TEXT NOT NULL,
    username TEXT NOT NULL,
    PRIMARY KEY (realm, player)
);

-- `record` is the game, as JSON. The columns beside it are what look-ups need.
CREATE TABLE games (
    id         BIGINT PRIMARY KEY,
    realm      BIGINT NOT NULL,
    lane       BIGINT NOT NULL,
    channel    BIGINT NOT NULL,
    host       BIGINT NOT NULL,
    guest      BIGINT,
    open       BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    due_at     BIGINT,
    record     TEXT NOT NULL
);
CREATE INDEX games_open_by_host ON games (host) WHERE open = 1;
CREATE INDEX games_open_by_guest ON games (guest) WHERE open = 1;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;

-- A message that shows a game. The row goes once the game is over and the message is final.
CREATE TABLE surfaces (
    subject  BIGINT NOT NULL,
    slot     BIGINT NOT NULL,
    lane     BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    wanted   BIGINT NOT NULL,
    due_at   BIGINT,
    notes    TEXT NOT NULL,
    PRIMARY KEY (subject, slot)
);
CREATE INDEX surfaces_due ON surfaces (due_at) WHERE due_at IS NOT NULL;

-- A row for each player of a game that had a winner. The ratings are NULL unless it was rated.
CREATE TABLE results (
    game          BIGINT NOT NULL,
    player        BIGINT NOT NULL,
    opponent      BIGINT NOT NULL,
    realm         BIGINT NOT NULL,
    season        BIGINT NOT NULL,
    ended_at      BIGINT NOT NULL,
    won           BIGINT NOT NULL,
    shots         BIGINT NOT NULL,
    hits          BIGINT NOT NULL,
    classic       BIGINT NOT NULL,
    rating_before DOUBLE PRECISION,
    rating_after  DOUBLE PRECISION,
    PRIMARY KEY (game, player)
);

-- `settled_until` is when idleness will have made the rating provisional.
CREATE TABLE standings (
    realm         BIGINT NOT NULL,
    season        BIGINT NOT NULL,
    player        BIGINT NOT NULL,
    rating        DOUBLE PRECISION NOT NULL,
    deviation     DOUBLE PRECISION NOT NULL,
    volatility    DOUBLE PRECISION NOT NULL,
    wins          BIGINT NOT NULL,
    losses        BIGINT NOT NULL,
    played_at     BIGINT NOT NULL,
    settled_until BIGINT NOT NULL,
    PRIMARY KEY (realm, season, player)
);
