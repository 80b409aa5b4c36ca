-- Times are in milliseconds: since 1970, or where a column says so, in play time.

-- An operator's recurring tournament.
CREATE TABLE schedules (
    id TEXT PRIMARY KEY,
    plan TEXT NOT NULL, -- JSON, with the vouchers
    planned BIGINT NOT NULL -- the start of the latest tournament that it has made
);

CREATE TABLE tournaments (
    code TEXT PRIMARY KEY,
    name TEXT NOT NULL, -- JSON: a text, or the operator's by language
    terms TEXT NOT NULL, -- JSON
    organiser TEXT, -- null for the operator's, and once the organiser is deleted
    schedule TEXT,
    phase TEXT NOT NULL,
    round INTEGER NOT NULL,
    created BIGINT NOT NULL,
    starts BIGINT, -- when it is to begin by itself, and then when it began
    finished BIGINT,
    due BIGINT, -- play time: when the next tables may be seated
    ends BIGINT, -- play time: after this no table is seated
    version INTEGER NOT NULL -- grows with every change
);
CREATE INDEX tournaments_by_phase ON tournaments (phase);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

CREATE TABLE entrants (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    guest TEXT NOT NULL,
    entered BIGINT NOT NULL,
    lot INTEGER NOT NULL, -- the last tie-break
    state TEXT NOT NULL,
    free BIGINT, -- play time: since when they have had no table; null while they have one
    place INTEGER, -- at the finish, for those who played
    PRIMARY KEY (tournament, guest)
) WITHOUT ROWID;
CREATE INDEX entrants_by_guest ON entrants (guest);

-- An entrant's part in one round: a seat, or a bye. The key keeps a round from being paired twice.
CREATE TABLE pairings (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    guest TEXT NOT NULL,
    code TEXT, -- the table's; null for a bye
    number INTEGER NOT NULL, -- the table's, within its round
    seat INTEGER NOT NULL,
    result TEXT, -- null until the game ends
    score INTEGER NOT NULL, -- in 7200ths of a point
    PRIMARY KEY (tournament, round, guest)
) WITHOUT ROWID;
CREATE INDEX pairings_by_table ON pairings (code);

-- A tournament's prizes are those of a season that has the tournament's code as its id.
ALTER TABLE seasons ADD COLUMN tournament INTEGER NOT NULL DEFAULT 0;
