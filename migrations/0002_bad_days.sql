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

-- For the limits on challenges, and for calling off the games of a server that removes the bot.
ALTER TABLE games ADD COLUMN declined_at BIGINT;
CREATE INDEX games_by_host ON games (host, created_at);
CREATE INDEX games_open_by_realm ON games (realm) WHERE open = 1;
