"""The operator's TOML file of a schedule. docs/admin.md describes it."""

import re
from pathlib import Path
from typing import cast, get_args

from ...engine import Rules, RulesError
from .. import commands
from ..ranking.leaderboards import Ladder
from ..seasons import file as season_file
from ..seasons.fields import Fields
from .schedules import Every, Schedule
from .store import Terms

#: Each number's range, and what it is if it is left out.
_NUMBERS = {
    "rounds": (range(1, commands.MOST_ROUNDS + 1), None),
    "minutes": (range(1, commands.LONGEST_ARENA + 1), None),
    "pause": (range(commands.LONGEST_PAUSE + 1), commands.USUAL_PAUSE),
    "clock": (range(1, 601), 30),
    "reserve": (range(601), 60),
}
_KEYS = ("id", "name", "starts", "every", "until", "time_zone", *_NUMBERS, "rules", "prize")


def read_file(path: Path) -> Schedule:
    return read_text(season_file.text_in(path))


def read_text(text: str) -> Schedule:
    fields = Fields(season_file.parsed(text), _KEYS)
    zone = fields.zone("time_zone") if "time_zone" in fields else None
    every = cast(Every, fields.choice("every", get_args(Every))) if "every" in fields else None
    if every and not zone:
        raise fields.mistake("time_zone", 'is needed with every, such as "Europe/Moscow"')
    if re.fullmatch(r"[\d-]+", str(fields["starts"]).strip()):
        raise fields.mistake("starts", "needs the time of day too, as in 2027-01-31T18:00:00")
    starts = fields.moment("starts", zone)
    until = fields.moment("until", zone, end_of_day=True) if "until" in fields else None
    if until is not None and (not every or until <= starts):
        raise fields.mistake("until", "needs every, and must be later than starts")
    terms = _terms(fields)
    ladder: Ladder = "duel" if terms.rules.players == 2 else "table"
    offers, secrets, _ = season_file.prizes_in(fields, _KEYS, ladder)
    return Schedule(
        *(season_file.id_in(fields), fields.words("name", 60), terms, starts, until),
        *(every, zone.key if zone else "UTC", offers, secrets),
    )


def _terms(fields: Fields) -> Terms:
    if ("rounds" in fields) == ("minutes" in fields):
        raise fields.mistake("rounds", "give either rounds, or minutes for an arena")
    options = fields["rules"] if "rules" in fields else {}  # noqa: SIM401 (it has no `get`)
    for key in _KEYS:
        if isinstance(options, dict) and key in options:
            raise fields.mistake(f"rules.{key}", "this belongs above [rules]")
    try:
        rules = Rules.from_dict(options)
    except RulesError as error:
        raise fields.mistake("rules", str(error)) from None
    numbers = {
        key: fields.number(key, allowed) if key in fields else usual
        for key, (allowed, usual) in _NUMBERS.items()
    }
    return Terms(rules, **numbers)  # type: ignore[arg-type]  # only two may be None
