-- Times are in milliseconds since 1970, unless a column says play time.

-- A request is the asker's row alone. A friendship is a row each way.
CREATE TABLE friendships (
    guest TEXT NOT NULL,
    friend TEXT NOT NULL,
    state TEXT NOT NULL, -- asked, declined or friends
    since BIGINT NOT NULL,
    PRIMARY KEY (guest, friend)
) WITHOUT ROWID;
CREATE INDEX friendships_by_friend ON friendships (friend);

-- The lifetime score between two guests, a row each way.
CREATE TABLE meetings (
    guest TEXT NOT NULL,
    rival TEXT NOT NULL,
    games INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    latest BIGINT NOT NULL,
    PRIMARY KEY (guest, rival)
) WITHOUT ROWID;
CREATE INDEX meetings_by_time ON meetings (guest, latest);

-- Games from before `meetings`. Only a replay tells who lost one, so the server works them off.
CREATE TABLE uncounted_games (game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE);
INSERT INTO uncounted_games (game)
SELECT game FROM game_players GROUP BY game HAVING count(*) > 1;

CREATE TABLE connections (
    guest TEXT NOT NULL,
    node TEXT NOT NULL,
    PRIMARY KEY (guest, node)
) WITHOUT ROWID;

CREATE TABLE challenges (
    guest TEXT NOT NULL,
    rival TEXT NOT NULL,
    code TEXT NOT NULL, -- the table at which the guest waits
    rules TEXT NOT NULL, -- JSON
    state TEXT NOT NULL, -- open, accepted or declined
    expires BIGINT NOT NULL, -- play time
    PRIMARY KEY (guest, rival)
) WITHOUT ROWID;
CREATE INDEX challenges_by_rival ON challenges (rival);

CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    link TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    setup TEXT NOT NULL, -- JSON: its usual rules and clock
    owner TEXT NOT NULL,
    created BIGINT NOT NULL
);

CREATE TABLE club_members (
    club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    guest TEXT NOT NULL,
    joined BIGINT NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0, -- 1 keeps the guest out until the link is renewed
    PRIMARY KEY (club, guest)
) WITHOUT ROWID;
CREATE INDEX club_members_by_guest ON club_members (guest);

CREATE TABLE club_results (
    club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    guest TEXT NOT NULL,
    month TEXT NOT NULL, -- such as 2026-12, in UTC
    games INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (club, guest, month)
) WITHOUT ROWID;
CREATE INDEX club_results_by_guest ON club_results (guest);

-- A club's table is listed for its members, and not in the lobby.
ALTER TABLE listings ADD COLUMN club TEXT;
CREATE INDEX listings_by_club ON listings (club) WHERE club IS NOT NULL;
