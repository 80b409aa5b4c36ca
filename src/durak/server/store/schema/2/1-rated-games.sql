-- 1 while the seat's guest is bound to a rated game. The index keeps a guest out of a second one.
ALTER TABLE seats ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX seats_in_rated_games ON seats (guest) WHERE rated = 1;

-- Rated games that were called off because the guest never began them.
CREATE TABLE no_shows (
    guest TEXT NOT NULL,
    code TEXT NOT NULL,
    time BIGINT NOT NULL, -- milliseconds since 1970
    PRIMARY KEY (guest, code)
) WITHOUT ROWID;

-- In version 1 a quick table was hostless and rated without saying so.
UPDATE entries SET body = replace(body, '"quick":true', '"quick":true,"hostless":true,"rated":true')
WHERE body LIKE '%"quick":true%';
