-- Times are in milliseconds since 1970.

-- Guests who are signed out for good, and whose rows are still being erased.
CREATE TABLE deletions (guest TEXT PRIMARY KEY);

-- The guest's last visit, to within a day, or the last time that a sweep chose to keep them.
-- 0 until either happens.
ALTER TABLE guests ADD COLUMN idle_since BIGINT NOT NULL DEFAULT 0;
CREATE INDEX guests_by_idleness ON guests (idle_since);

CREATE INDEX games_by_age ON games (finished);

-- Earlier versions kept a game after the last of its players was deleted.
DELETE FROM games WHERE NOT EXISTS (SELECT 1 FROM game_players WHERE game = games.id);
