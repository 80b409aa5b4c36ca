-- Times are in milliseconds since 1970.

-- 1 for a program that has declared itself. It is never set back.
ALTER TABLE guests ADD COLUMN bot INTEGER NOT NULL DEFAULT 0;
-- 1 while only the operator can change the name.
ALTER TABLE guests ADD COLUMN name_locked INTEGER NOT NULL DEFAULT 0;

CREATE TABLE blocks (
    guest TEXT NOT NULL,
    blocked TEXT NOT NULL,
    time BIGINT NOT NULL,
    PRIMARY KEY (guest, blocked)
) WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked);

CREATE TABLE reports (
    guest TEXT NOT NULL, -- who made it
    reported TEXT NOT NULL,
    reason TEXT NOT NULL,
    game TEXT NOT NULL, -- empty when it is about no game
    name TEXT NOT NULL, -- what the reported guest was called then
    note TEXT NOT NULL,
    time BIGINT NOT NULL,
    closed BIGINT,
    PRIMARY KEY (guest, reported, reason, game)
) WITHOUT ROWID;
CREATE INDEX reports_by_reported ON reports (reported);

-- The operator's changes to the words that a name may not show to strangers.
CREATE TABLE name_words (
    word TEXT PRIMARY KEY,
    allowed INTEGER NOT NULL
);

-- Version 2 did not mark the seats of the rated games that version 1 had left under way.
UPDATE seats SET rated = 1 WHERE (guest, code) IN (
    SELECT guest, min(tables.code) FROM seats
    JOIN tables ON tables.code = seats.code
    JOIN entries ON entries.code = tables.code AND entries.seq = tables.base
    WHERE phase IN ('starting', 'playing')
    AND body LIKE '%"rated":true%' AND body NOT LIKE '%"type":"bot"%'
    AND NOT EXISTS (
        SELECT 1 FROM seats AS marked
        WHERE marked.rated = 1 AND (marked.code = seats.code OR marked.guest = seats.guest)
    )
    GROUP BY guest
);
