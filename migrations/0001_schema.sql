-- One schema for SQLite and PostgreSQL: BIGINT, TEXT and DOUBLE PRECISION only, 0 and 1 for
-- booleans, and times in milliseconds since 1970 (UTC). A player who has erased their data is
-- player 0 in the rows that others keep.

-- A server, or (negated) the player whose DMs it is. Its row is the lock on everything in it.
CREATE TABLE realms (
    id       BIGINT PRIMARY KEY,
    season   BIGINT NOT NULL DEFAULT 1,
    settings TEXT
);

CREATE TABLE players (
    id          BIGINT PRIMARY KEY,
    dm_channel  BIGINT,
    preferences TEXT
);

-- What a player was last seen to be called in a realm.
CREATE TABLE members (
    realm    BIGINT NOT NULL,
    player   BIGINT NOT NULL,
    name     TEXT NOT NULL,
    username TEXT NOT NULL,
    PRIMARY KEY (realm, player)
);
CREATE INDEX members_by_player ON members (player);

CREATE TABLE bans (
    realm  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (realm, player)
);

-- `record` is the game, as JSON. The columns beside it are what look-ups need.
CREATE TABLE games (
    id          BIGINT PRIMARY KEY,
    realm       BIGINT NOT NULL,
    lane        BIGINT NOT NULL,
    channel     BIGINT NOT NULL,
    host        BIGINT NOT NULL,
    guest       BIGINT,
    open        BIGINT NOT NULL,
    created_at  BIGINT NOT NULL,
    accepted_at BIGINT,
    declined_at BIGINT,
    due_at      BIGINT,
    record      TEXT NOT NULL
);
CREATE INDEX games_by_host ON games (host, created_at);
CREATE INDEX games_by_guest ON games (guest);
CREATE INDEX games_open_by_host ON games (host) WHERE open = 1;
CREATE INDEX games_open_by_guest ON games (guest) WHERE open = 1;
CREATE INDEX games_open_by_realm ON games (realm, lane) WHERE open = 1;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;

-- `record` names seats, and `entrants` says who sits in them.
CREATE TABLE tournaments (
    id        BIGINT PRIMARY KEY,
    realm     BIGINT NOT NULL,
    lane      BIGINT NOT NULL,
    channel   BIGINT NOT NULL,
    organiser BIGINT NOT NULL,
    open      BIGINT NOT NULL,
    record    TEXT NOT NULL
);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);
CREATE INDEX tournaments_open_by_realm ON tournaments (realm) WHERE open = 1;

CREATE TABLE entrants (
    tournament BIGINT NOT NULL,
    seat       BIGINT NOT NULL,
    player     BIGINT NOT NULL,
    locale     TEXT,
    PRIMARY KEY (tournament, seat)
);
CREATE INDEX entrants_by_player ON entrants (player);

-- A message that shows a game or a tournament. The row goes once that is over and the message is final.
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

-- A row for each person in a game that had a winner. The ratings and the streak that the game made
-- are NULL unless it was rated.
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
    streak        BIGINT,
    PRIMARY KEY (game, player)
);
CREATE INDEX results_by_player ON results (player, ended_at);
CREATE INDEX results_by_member ON results (realm, player, ended_at);
CREATE INDEX results_by_pair ON results (realm, player, opponent, won);
-- Holds all that the tables of the last week and month read.
CREATE INDEX results_rated ON results (realm, ended_at, player, won, classic, shots, hits, streak, rating_before, rating_after)
    WHERE rating_after IS NOT NULL;

-- What a player's rated games in one season add up to. Shots and hits are those of classic games.
-- `settled_until` is when idleness will have made the rating provisional, and `best_settled` is the
-- best rating that was not.
CREATE TABLE standings (
    realm         BIGINT NOT NULL,
    season        BIGINT NOT NULL,
    player        BIGINT NOT NULL,
    rating        DOUBLE PRECISION NOT NULL,
    deviation     DOUBLE PRECISION NOT NULL,
    volatility    DOUBLE PRECISION NOT NULL,
    best          DOUBLE PRECISION NOT NULL,
    best_settled  DOUBLE PRECISION,
    wins          BIGINT NOT NULL,
    losses        BIGINT NOT NULL,
    shots         BIGINT NOT NULL,
    hits          BIGINT NOT NULL,
    streak        BIGINT NOT NULL,
    best_streak   BIGINT NOT NULL,
    played_at     BIGINT NOT NULL,
    settled_until BIGINT NOT NULL,
    PRIMARY KEY (realm, season, player)
);
CREATE INDEX standings_by_player ON standings (player);

-- Seasons that have ended.
CREATE TABLE seasons (
    realm    BIGINT NOT NULL,
    season   BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    champion BIGINT,
    PRIMARY KEY (realm, season)
);
CREATE INDEX seasons_by_champion ON seasons (champion);

-- When each shard was last known to be connected, and the gaps in that. Nobody loses on time for a gap.
CREATE TABLE heartbeats (
    shard   BIGINT PRIMARY KEY,
    beat_at BIGINT NOT NULL
);

CREATE TABLE outages (
    shard    BIGINT NOT NULL,
    began_at BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (shard, began_at)
);
