-- The last moment up to which a shard is known to have received every event. Nobody loses on time
-- for a deadline after it.
ALTER TABLE heartbeats ADD COLUMN heard_at BIGINT;

-- The times when Discord had one server down. `ended_at` is NULL while that lasts.
CREATE TABLE server_outages (
    realm    BIGINT NOT NULL,
    began_at BIGINT NOT NULL,
    ended_at BIGINT,
    PRIMARY KEY (realm, began_at)
);

-- One row: the Discord application that the database belongs to, and its bot user.
CREATE TABLE application (
    one BIGINT PRIMARY KEY CHECK (one = 1),
    id         BIGINT NOT NULL,
    bot        BIGINT NOT NULL
);

-- When a sign-up lapses. Those that are open now are looked at once, and given a time.
ALTER TABLE tournaments ADD COLUMN due_at BIGINT;
UPDATE tournaments SET due_at = 0 WHERE open = 1;
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
