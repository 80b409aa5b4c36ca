"""Given a profile file's text, prints all that the library makes of it and of its records."""

import json
import sys

from durak import Game
from durak.match import Match
from durak.profile import Profile

text, profile = json.load(sys.stdin), Profile()
added = profile.merge(text.encode())
records = json.loads(text)["games"]
exported = json.loads(profile.export())
del exported["format"]
found = {
    "added": added,
    "rank": profile.career.rank.id,
    "summary": vars(profile.career.summary) | {"version": None},
    "exported": exported,
    "snapshots": [Game.from_record(record).snapshot() for record in records],
    "outcomes": [Match.from_record(record).outcome.to_dict() for record in records],
}
print(json.dumps(found))
