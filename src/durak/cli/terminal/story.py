"""A game in sentences: its rules, what has just happened, what to do, and how it ended."""

from collections.abc import Iterator

from ...bots import LEVELS
from ...engine import Rules
from ...match.events import GameEvent
from ...match.match import Frame
from ...match.steps import Board
from .words import Words

_ALWAYS_TOLD = ("variant", "players", "deck", "teams")


def describe_game(words: Words, frame: Frame) -> str:
    rules = frame["rules"]
    size, sides = rules["players"], rules["players"] // 2
    unusual = {k: v for k, v in Rules.from_dict(rules).changes().items() if k not in _ALWAYS_TOLD}
    levels = dict.fromkeys(player["bot"] for player in frame["players"] if player["bot"])
    parts = [
        words(f"setup.{rules['variant']}"),
        words("setup.sides", count=sides) if rules["teams"] else words("setup.size", count=size),
        words("setup.cards", deck=rules["deck"]),
        *(words(f"setup.{name}.changed", value=value) for name, value in unusual.items()),
        *(words(f"levels.{level}") if level in LEVELS else level for level in levels),
    ]
    return " · ".join(parts)


def tell(words: Words, frame: Frame) -> Iterator[tuple[str, str]]:
    """A line and its style for each step."""
    for step in frame["steps"]:
        event = step["event"]
        # Every "done" would be a line in a crowd of them, and the table shows who has passed.
        if event["kind"] != "done":
            quiet = event["kind"] in ("discard", "pickup", "draw")
            yield _announce(words, frame, event, step["board"]), "dim" if quiet else ""


def _announce(words: Words, frame: Frame, event: GameEvent, board: Board) -> str:
    def about(seat: int, key: str = f"table.said.{event['kind']}", **values: object) -> str:
        name = words.player(frame["players"][seat])
        return words(key, you=seat == frame["seat"], name=name, **values)

    match event["kind"]:
        case "deal":
            return words("table.said.deal", trump=words(f"cards.suit.{board['trump']}"))
        case "first":
            return about(event["seat"], card=words.labels.get(event["card"] or "", "none"))
        case "attack":
            leads = len(board["table"]) == len(event["cards"])
            return about(event["seat"], cards=words.cards(event["cards"]), lead=leads)
        case "beat":
            card, target = words.labels[event["card"]], words.labels[event["target"]]
            return about(event["seat"], "terminal.beat", card=card, target=target)
        case "transfer" | "show":
            passed = about(event["seat"], cards=words.cards(event["cards"]))
            return f"{passed} {about(event['to'], 'table.said.defender')}"
        case "pickup":
            return about(event["seat"], count=len(event["cards"]))
        case "draw":
            count = sum(draw["count"] for draw in event["draws"] if draw["seat"] == frame["seat"])
            cards = words.cards(board["hand"][-count:])
            return words("table.said.draw", count=count, cards=cards, stock=board["stock"])
        case "exchange":
            given, taken = (words.labels[card] for card in event["cards"])
            return about(event["seat"], given=given, taken=taken)
        case "out":
            return " ".join(about(seat) for seat in event["seats"])
        case "discard":
            return words("table.said.discard")
        case _:
            return about(event["seat"])


def request(words: Words, frame: Frame) -> str:
    """What the player is asked to do."""
    choices = frame["choices"]
    assert choices is not None
    kinds = {
        "transfer" if "to" in play else play["kind"]
        for plays in choices["plays"].values()
        for play in plays
    }
    if choices["action"] is None:
        return words("table.ask.lead")
    if choices["action"] == "done":
        throw = "throw_after_take" if frame["board"]["taking"] else "throw"
        return words(f"table.ask.{throw if kinds else 'nothing_to_throw'}")
    return words(f"table.ask.{'_or_'.join(sorted(kinds)) or 'cannot_beat'}")


def verdict(words: Words, frame: Frame) -> tuple[str, list[str]]:
    """The headline and its details."""
    outcome, teams = frame["outcome"], frame["rules"]["teams"]
    assert outcome is not None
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
    if outcome["holders"] and not any(frame["board"]["counts"]):
        lines.append(words("result.no_draws"))
    if outcome["epaulettes"]:
        worn = words("result.epaulettes", count=len(outcome["epaulettes"]))
        lines.append(f"{worn}: {words.cards(outcome['epaulettes'])}")
    if teams and (won := seats_that("won")):
        lines.append(f"{words('result.team.won')}: {words.listed(names(won))}")
    elif not teams and len(results) > 2 and not outcome["resigned"]:
        places = (" = ".join(names(seats)) for seats in outcome["places"])
        lines.append(f"{words('result.order')}: {', '.join(places)}")
    if frame["seat"] in seats_that("won"):
        return words("result.win", teams=teams), lines
    return lines[0], lines[1:]
