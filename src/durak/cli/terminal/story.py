"""A game in sentences: its rules, what has just happened, what to do, and how it ended."""

from collections.abc import Iterator

from ...bots import LEVELS
from ...engine import Rules
from .drawing import Data
from .words import Words

_ALWAYS_TOLD = ("variant", "players", "deck", "teams")


def describe_game(words: Words, frame: Data) -> str:
    rules = frame["rules"]
    size, sides = rules["players"], rules["players"] // 2
    unusual = [name for name in Rules.from_dict(rules).changes() if name not in _ALWAYS_TOLD]
    levels = dict.fromkeys(player["bot"] for player in frame["players"] if player["bot"])
    parts = [
        words(f"setup.{rules['variant']}"),
        words("setup.sides", count=sides) if rules["teams"] else words("setup.size", count=size),
        words("setup.cards", deck=rules["deck"]),
        *(words(f"setup.{name}.changed") for name in unusual),
        *(words(f"levels.{level}") if level in LEVELS else level for level in levels),
    ]
    return " · ".join(parts)


def tell(words: Words, frame: Data) -> Iterator[tuple[str, str]]:
    """A line and its style for each step."""
    for step in frame["steps"]:
        event = step["event"]
        # Every "done" would be a line in a crowd of them, and the table shows who has passed.
        if event["kind"] != "done":
            quiet = event["kind"] in ("discard", "pickup", "draw")
            yield _announce(words, frame, event, step["board"]), "dim" if quiet else ""


def _announce(words: Words, frame: Data, event: Data, board: Data) -> str:
    def about(seat: int, key: str = f"table.said.{event['kind']}", **values: object) -> str:
        name = words.player(frame["players"][seat])
        return words(key, you=seat == frame["seat"], name=name, **values)

    match event:
        case {"kind": "deal"}:
            return words("table.said.deal", trump=words(f"cards.suit.{board['trump']}"))
        case {"kind": "first", "seat": seat, "card": card}:
            return about(seat, card=words.labels.get(card, "none"))
        case {"kind": "attack", "seat": seat, "cards": cards}:
            return about(seat, cards=words.cards(cards), lead=len(board["table"]) == len(cards))
        case {"kind": "beat", "seat": seat, "card": card, "target": target}:
            return about(
                seat, "terminal.beat", card=words.labels[card], target=words.labels[target]
            )
        case {"kind": "transfer", "seat": seat, "cards": cards, "to": to}:
            return f"{about(seat, cards=words.cards(cards))} {about(to, 'table.said.defender')}"
        case {"kind": "pickup", "seat": seat, "cards": cards}:
            return about(seat, count=len(cards))
        case {"kind": "draw", "draws": draws}:
            count = sum(draw["count"] for draw in draws if draw["seat"] == frame["seat"])
            cards = words.cards(board["hand"][-count:])
            return words("table.said.draw", count=count, cards=cards, stock=board["stock"])
        case {"kind": "out", "seats": seats}:
            return " ".join(about(seat) for seat in seats)
        case {"seat": seat}:
            return about(seat)
    return words(f"table.said.{event['kind']}")


def request(words: Words, frame: Data) -> str:
    """What the player is asked to do."""
    choices = frame["choices"]
    kinds = {play["kind"] for plays in choices["plays"].values() for play in plays}
    if choices["action"] is None:
        return words("table.ask.lead")
    if choices["action"] == "done":
        throw = "throw_after_take" if frame["board"]["taking"] else "throw"
        return words(f"table.ask.{throw if kinds else 'nothing_to_throw'}")
    return words(f"table.ask.{'_or_'.join(sorted(kinds)) or 'cannot_beat'}")


def verdict(words: Words, frame: Data) -> tuple[str, list[str]]:
    """The headline and its details."""
    outcome, teams = frame["outcome"], frame["rules"]["teams"]
    results = outcome["results"]

    def names(seats: list[int]) -> list[str]:
        return [words.player(frame["players"][seat]) for seat in seats]

    def seats_that(result: str) -> list[int]:
        return [seat for seat, own in enumerate(results) if own == result]

    if lost := seats_that("lost"):
        you, duraks = frame["seat"] in lost, words.listed(names(lost))
        lines = [words("result.durak", names=duraks, you=you, count=len(lost), teams=teams)]
    else:
        lines = [words("result.draw"), words(f"result.{outcome['draw']}")]
    if outcome["epaulettes"]:
        worn = words("result.epaulettes", count=len(outcome["epaulettes"]))
        lines.append(f"{worn}: {words.cards(outcome['epaulettes'])}")
    if teams and (won := seats_that("won")):
        lines.append(f"{words('result.team.won')}: {words.listed(names(won))}")
    elif not teams and len(results) > 2 and not outcome["resigned"]:
        places = (" = ".join(names(seats)) for seats in outcome["places"])
        lines.append(f"{words('result.order')}: {', '.join(places)}")
    if results[frame["seat"]] == "won":
        return words("result.win", teams=teams), lines
    return lines[0], lines[1:]
