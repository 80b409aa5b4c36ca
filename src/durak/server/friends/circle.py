"""What a guest is told of friends, recent opponents and challenges."""

from collections.abc import Collection, Sequence
from typing import TypedDict

import msgspec

from ...engine import Rules
from ...engine.data import Fields
from ..errors import Error, Refused
from ..safety.lens import Lens, lens_of
from ..store import Sql
from ..store.guests import GuestDict
from . import challenges, friendships, meetings, whereabouts
from .challenges import Challenge, ChallengeState
from .faces import faces
from .friendships import Relation
from .meetings import NEVER_MET, LifetimeScore
from .whereabouts import Whereabouts

RECENT_OPPONENTS = 20
_BY_READINESS: tuple[Whereabouts, ...] = ("on", "playing", "off")


class Acquaintance(TypedDict):
    player: GuestDict
    relation: Relation
    #: By you. Nobody is told of another's block.
    blocked: bool
    score: LifetimeScore
    #: None unless you are friends, or it is a declared bot.
    whereabouts: Whereabouts | None


class ChallengeDict(TypedDict):
    #: The other of the two.
    player: GuestDict
    code: str
    rules: Fields[Rules]
    state: ChallengeState
    #: In milliseconds.
    expires_in: int


class Circle(TypedDict):
    #: Friends, those who are on before the others, and requests in both directions.
    people: list[Acquaintance]
    #: The latest opponents who are not among them.
    recent: list[Acquaintance]
    incoming: list[ChallengeDict]
    outgoing: list[ChallengeDict]
    #: Those at whose tables you have sat down, until they deal.
    met: list[ChallengeDict]


def of(sql: Sql, guest: str, alive: Collection[str], now: int) -> Circle:
    relations, lens = friendships.relations(sql, guest), lens_of(sql, guest)
    skipped = relations.keys() | lens.blocked
    rivals = meetings.latest_rivals(sql, guest, len(skipped) + RECENT_OPPONENTS)
    recent = [rival for rival in rivals if rival not in skipped]
    strangers: dict[str, Relation] = dict.fromkeys(recent[:RECENT_OPPONENTS], "none")
    known = _acquaintances(sql, guest, lens, relations | strangers, alive)
    incoming = challenges.waiting_for(sql, guest, now)
    return {
        "people": sorted((who for who in known if who["relation"] != "none"), key=_order),
        "recent": [who for who in known if who["relation"] == "none"],
        "incoming": _told(sql, guest, lens, incoming, now),
        "outgoing": _told(sql, guest, lens, challenges.made_by(sql, guest, now), now),
        "met": _told(sql, guest, lens, challenges.met_by(sql, guest, now), now),
    }


def acquaintance(sql: Sql, guest: str, other: str, alive: Collection[str]) -> Acquaintance:
    relation = friendships.relation(sql, guest, other)
    found = _acquaintances(sql, guest, lens_of(sql, guest), {other: relation}, alive)
    if not found or other == guest:
        raise Refused(Error.NO_PLAYER)
    return found[0]


def _acquaintances(
    sql: Sql, guest: str, lens: Lens, relations: dict[str, Relation], alive: Collection[str]
) -> list[Acquaintance]:
    friends = [other for other, relation in relations.items() if relation == "friends"]
    players = faces(sql, lens, list(relations))
    bots = {other for other, player in players.items() if player.get("bot")}
    seen = [*friends, *bots - lens.avoided]
    where, scores = whereabouts.of(sql, seen, alive), meetings.scores(sql, guest, list(players))
    return [
        {
            "player": players[other],
            "relation": relation,
            "blocked": other in lens.blocked,
            "score": scores.get(other, NEVER_MET),
            "whereabouts": where.get(other, "off") if other in seen else None,
        }
        for other, relation in relations.items()
        if other in players
    ]


def _order(who: Acquaintance) -> tuple[int, str]:
    return _BY_READINESS.index(who["whereabouts"] or "off"), who["player"]["name"].casefold()


def _told(
    sql: Sql, guest: str, lens: Lens, standing: Sequence[Challenge], now: int
) -> list[ChallengeDict]:
    others = [each.rival if each.guest == guest else each.guest for each in standing]
    players = faces(sql, lens, others)
    return [
        {
            "player": players[other],
            "code": challenge.code,
            "rules": msgspec.json.decode(challenge.rules),
            "state": challenge.state,
            "expires_in": challenge.expires - now,
        }
        for other, challenge in zip(others, standing, strict=True)
        if other in players
    ]
