"""The operator's TOML file of a season. docs/admin.md describes it."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple, cast

import tomli

from ...engine.data import Unchecked
from ...engine.text import text_of
from ...profile.achievements import ACHIEVEMENTS
from ..ranking.leaderboards import ALL_TIME, LADDERS, Ladder
from .fields import Fields
from .season import Offer, Season, SeasonError, Secrets

LARGEST_FILE = 1024 * 1024
LAST_PLACE = 1000
MOST_PRIZES = 5000
TROPHIES = ("gold", "silver", "bronze", "laurel")
#: The designs that a player would otherwise have to earn.
DESIGNS = tuple(sorted("/".join(each.gift) for each in ACHIEVEMENTS if each.gift))

_SEASON_KEYS = ("id", "name", "starts", "ends", "time_zone", "min_games", "prize")
_PRIZE_KEYS = ("place", "ladder", "trophy", "design", "title", "voucher", "collect")
#: Monthly seasons' ids start with a digit.
_ID = re.compile(r"[a-z][a-z0-9_-]*")
_PLACES = re.compile(r"([0-9]{1,9})(?:\s*(?:[-–—]|\.\.)\s*([0-9]{1,9}))?")
#: What a chat or a word processor puts into a file, and the remedy.
_PASTED = {
    r"[\u00a0\u2000-\u200d\u202f\u2060\u3000\ufeff]": "retype the special space, or delete it",
    r"[\u2018-\u201f«»]": 'write straight quotes, as in "text"',
    "```": "delete the lines with ```",
}


class Plan(NamedTuple):
    season: Season
    #: For each offer: its secrets, and the key of its vouchers.
    secrets: tuple[Secrets, ...]
    keys: tuple[str, ...]


def read_file(path: Path) -> Plan:
    return read_text(text_in(path))


def text_in(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise SeasonError(f"cannot be read: {error.strerror}") from None
    if len(data) > LARGEST_FILE:
        raise SeasonError("such a file may have 1 MB")
    try:
        return text_of(data)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise SeasonError(f"line {line} is not UTF-8: save the file as UTF-8") from None


def read_text(text: str) -> Plan:
    fields = Fields(parsed(text), _SEASON_KEYS)
    season_id, name = id_in(fields), fields.words("name", 60)
    zone = fields.zone("time_zone") if "time_zone" in fields else None
    starts, ends = fields.moment("starts", zone), fields.moment("ends", zone, end_of_day=True)
    if ends <= starts:
        raise fields.mistake("ends", "must be later than starts")
    given = "min_games" in fields
    min_games = fields.number("min_games", range(1, 10_001)) if given else ALL_TIME.min_games
    offers, secrets, keys = prizes_in(fields, _SEASON_KEYS)
    return Plan(Season(season_id, name, starts, ends, min_games, offers), secrets, keys)


def id_in(fields: Fields) -> str:
    found = fields.text("id", 40)
    if not _ID.fullmatch(found) or found == ALL_TIME.id:
        raise fields.mistake(
            "id", 'must be like "winter-2027": a letter first, then a-z, 0-9 and -, and not "all"'
        )
    return found


def parsed(text: str) -> Unchecked:
    # TOML allows neither a lone CR nor the end-of-file mark that `copy` adds on Windows.
    text = re.sub(r"\r+\n?", "\n", text).removesuffix("\x1a")
    try:
        # Unlike tomllib before Python 3.14, tomli gives the place of an error as numbers.
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        rest = text[error.pos :]
        remedies = (remedy for pasted, remedy in _PASTED.items() if re.match(pasted, rest))
        place = f"line {error.lineno}, column {error.colno}"
        raise SeasonError(f"{place}: not valid TOML: {next(remedies, error.msg)}") from None
    except (RecursionError, ValueError):
        raise SeasonError("not valid TOML: a value is too long or too deeply nested") from None


def prizes_in(
    season: Fields, own_keys: Collection[str], tournaments: Ladder | None = None
) -> tuple[tuple[Offer, ...], tuple[Secrets, ...], tuple[str, ...]]:
    """The prizes of `tournaments` all have that ladder, and may have vouchers for several."""
    if "prize" not in season:
        return (), (), ()
    tables = season["prize"]
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise season.mistake("prize", "each prize needs its own [[prize]] heading")
    offers, secrets, keys = [], [], []
    vouchers: set[str] = set()
    for number, table in enumerate(tables, 1):
        prize = _prize_fields(table, f"prize[{number}].", own_keys)
        if tournaments and "ladder" in prize:
            raise prize.mistake("ladder", "a tournament has one table of standings")
        for offer, secret in _offers(prize, tournaments):
            if len(vouchers | set(secret.vouchers)) < len(vouchers) + len(secret.vouchers):
                raise prize.mistake("voucher", "a code appears twice in the file")
            vouchers.update(secret.vouchers)
            offers.append(offer)
            secrets.append(secret)
            keys.append(prize.name("voucher"))
    if sum(len(offer.places) for offer in offers) > MOST_PRIZES:
        raise season.mistake("prize", f"a season may give {MOST_PRIZES} prizes")
    return tuple(offers), tuple(secrets), tuple(keys)


def _prize_fields(table: Unchecked, path: str, own_keys: Collection[str]) -> Fields:
    for key in table:
        if key in own_keys and key != "name":
            raise SeasonError(f"{path}{key}: this belongs above the first [[prize]]")
    prize = Fields(table, _PRIZE_KEYS, path)
    real = "voucher" in prize or "collect" in prize
    if "title" in prize and not real:
        raise prize.mistake("title", "a real prize needs voucher or collect too")
    if not (real or "trophy" in prize or "design" in prize):
        raise SeasonError(f"{path[:-1]}: gives nothing: add trophy, design, voucher or collect")
    return prize


def _offers(prize: Fields, tournaments: Ladder | None) -> Iterator[tuple[Offer, Secrets]]:
    ladder = cast(Ladder, prize.choice("ladder", LADDERS)) if "ladder" in prize else None
    ladder = ladder or tournaments or "duel"
    first, last = _places(prize)
    if "trophy" in prize:
        yield Offer(ladder, first, last, "trophy", prize.choice("trophy", TROPHIES)), Secrets()
    if "design" in prize:
        yield Offer(ladder, first, last, "design", prize.choice("design", DESIGNS)), Secrets()
    if "voucher" in prize or "collect" in prize:
        places = last - first + 1
        vouchers = _vouchers(prize, places, stock=bool(tournaments)) if "voucher" in prize else ()
        collect = prize.words("collect", 2000) if "collect" in prize else None
        title = prize.words("title", 120)
        if any(voucher in str(title) for voucher in vouchers):
            raise prize.mistake("title", "holds a voucher's code, and everyone sees the title")
        offer = Offer(ladder, first, last, "voucher" if vouchers else "collect", title=title)
        yield offer, Secrets(vouchers, collect)


def _places(prize: Fields) -> tuple[int, int]:
    found = _PLACES.fullmatch(str(prize["place"]).strip())
    first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not 1 <= first <= last <= LAST_PLACE:
        raise prize.mistake("place", f'must be like 1 or "4-10", up to {LAST_PLACE}')
    return first, last


def _vouchers(prize: Fields, places: int, *, stock: bool) -> tuple[str, ...]:
    value = prize["voucher"]
    codes = value if isinstance(value, list) else [value]
    if stock and (not codes or len(codes) % places):
        problem = f"needs a code for each place of each tournament: {places} at a time"
        raise prize.mistake("voucher", f"{problem}, and there are {len(codes)}")
    if not stock and len(codes) != places:
        raise prize.mistake("voucher", f"needs one code for each place: {places}, not {len(codes)}")
    return tuple(prize.text("voucher", 500, code) for code in codes)
