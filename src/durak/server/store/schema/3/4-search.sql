-- The searches that a seat at a waiting table does not tell in full. Each node keeps its own rows
-- equal to what its connections ask for, and a dead node's rows mean nothing.
CREATE TABLE searches (
    node TEXT NOT NULL,
    guest TEXT NOT NULL,
    variant TEXT, -- null for either
    players INTEGER, -- null for any size
    teams INTEGER NOT NULL,
    standing INTEGER NOT NULL, -- 1 for a guest who has no seat, and is to be offered one
    PRIMARY KEY (node, guest)
) WITHOUT ROWID;
