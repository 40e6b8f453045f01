-- When a game was called off, and after how many turns. Such a game has no rows in `results`.
ALTER TABLE games ADD COLUMN called_off_at BIGINT;
ALTER TABLE games ADD COLUMN called_off_turns BIGINT;

-- The end of an earlier game is only in its JSON, which the two databases read differently. Its
-- start stands in for that, and 1 for any number of turns.
UPDATE games
SET called_off_at = accepted_at,
    called_off_turns = CASE WHEN record LIKE '%{"fire":[%' THEN 1 ELSE 0 END
WHERE open = 0 AND accepted_at IS NOT NULL
  AND NOT EXISTS (SELECT 1 FROM results WHERE game = games.id);

CREATE INDEX games_called_off_by_host ON games (host, called_off_at) WHERE called_off_at IS NOT NULL;
CREATE INDEX games_called_off_by_guest ON games (guest, called_off_at) WHERE called_off_at IS NOT NULL;
