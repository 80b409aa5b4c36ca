"""The table, the hand and the menu. Cards are drawn in colour, or else written out."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from rich.text import Text

from ...engine import Move
from ...engine.cards import NAMES, RANKS, names_of
from ...engine.seating import are_opponents
from ...engine.view import ViewDict
from ...match.match import Frame
from ...match.steps import Board
from .screen import Screen
from .words import Words

#: Rows of equal width, which stay together when a line wraps.
Block: TypeAlias = Sequence[Text]

_INDENT = "  "
_SUIT_CYCLE = "SHCD"
_MOST_BACKS = 12
# Numbered colours, because a theme may make its "white" and "black" anything.
_RED, _BLACK = "color(160)", "color(16)"
_PAPER = {"plain": "color(231)", "trump": "color(229)", "idle": "color(248)"}


def sorted_hand(board: Board) -> list[str]:
    """By suit, black and red in turn, with the trumps last."""

    def place(card: str) -> tuple[int, int]:
        suit = _SUIT_CYCLE.index(card[-1]) - _SUIT_CYCLE.index(board["trump"]) - 1
        return suit % len(_SUIT_CYCLE), RANKS.index(card[:-1])

    return sorted(board["hand"], key=place)


def draw_table(screen: Screen, frame: Frame) -> None:
    board, words = frame["board"], screen.words
    screen.say()
    heading = screen.styled(f"── {_piles(words, board)} ")
    screen.say(heading + screen.styled("─" * (screen.width - len(heading)), "dim"))
    _draw_seats(screen, frame)
    screen.say()
    if board["table"]:
        pairs = [_pair(screen, board, attack or "", cover) for attack, cover in board["table"]]
        _flow(screen, pairs, gap=2, label=words("terminal.table"))
    playable = frame["choices"]["plays"] if frame["choices"] else {}
    hand = [_card(screen, board, card, idle=card not in playable) for card in sorted_hand(board)]
    _flow(screen, hand, gap=1, label=words("terminal.hand"))


def draw_menu(
    screen: Screen, frame: Frame, menu: Sequence[Move], only: Sequence[Move] = ()
) -> None:
    words, board, teams = screen.words, frame["board"], frame["rules"]["teams"]
    entries = [
        Text.assemble(
            (f"{number:2})", "cyan"), " ", screen.styled(move_text(words, board, m, teams=teams))
        )
        for number, m in enumerate(menu, start=1)
        if m in only or not only
    ]
    fits_a_line = sum(len(entry) + 2 for entry in entries) <= screen.width
    _flow(screen, ([entry] for entry in (entries if fits_a_line else _evened(entries))), gap=2)


def move_text(words: Words, board: Board | ViewDict, move: Move, *, teams: bool) -> str:
    """A move of the seat whose turn it is."""
    cards = words.cards(names_of(move.cards))
    if move.target is not None:
        return words("terminal.move.beat", card=cards, target=words.labels[NAMES[move.target]])
    if move.form.passes_on:
        return words(f"terminal.move.{move.kind}", cards=cards)
    if move.kind == "done":
        return _done_word(words, board, teams)
    return cards or words("table.taking")


def _done_word(words: Words, board: Board | ViewDict, teams: bool) -> str:
    """At a Russian table "Бито" ends a bout. While anyone else may yet throw in, it is "Пас"."""
    defender = board["defender"] or 0
    is_last = all(
        count == 0 or seat in (board["turn"], *board["passed"])
        for seat, count in enumerate(board["counts"])
        if are_opponents(seat, defender, teams=teams)
    )
    return words("table.done" if is_last and not board["taking"] else "table.done_passing")


def _piles(words: Words, board: Board) -> str:
    trump = words.labels[board["trump_card"]] if board["stock"] and board["trump_card"] else None
    return words(
        "terminal.piles",
        trump=trump or words(f"cards.suit.{board['trump']}"),
        stock=board["stock"],
        discard=board["discard"],
    )


def _draw_seats(screen: Screen, frame: Frame) -> None:
    """In the order of play, ending with the player, who sits nearest their cards."""
    counts = frame["board"]["counts"]
    names = _evened([screen.styled(screen.words.player(player)) for player in frame["players"]])
    backs = _evened([screen.styled("▮" * min(count, _MOST_BACKS), "blue") for count in counts])
    for seat in (*range(1, len(counts)), 0):
        about = ", ".join(_about_seat(screen.words, frame, seat))
        held = Text.assemble(" ", backs[seat]) if screen.coloured else ""
        screen.say(Text.assemble(_INDENT, names[seat], f" {counts[seat]:2}", held, "  ", about))


def _about_seat(words: Words, frame: Frame, seat: int) -> Iterator[str]:
    board, own, teams = frame["board"], frame["seat"], frame["rules"]["teams"]
    if own is not None and seat != own and not are_opponents(seat, own, teams=teams):
        yield words("table.partner")
    if seat in board["out"]:
        yield words("table.out").lower()
    elif seat == board["defender"]:
        yield words("terminal.defends", you=seat == frame["seat"], taking=board["taking"])
    elif seat == board["attacker"]:
        yield words("terminal.attacks", you=seat == frame["seat"])
    if seat in board["passed"]:
        yield words("table.done_passing").lower()


def _card(screen: Screen, board: Board, card: str, *, idle: bool = False, width: int = 5) -> Block:
    words = screen.words
    if not screen.coloured:
        return [Text(words.labels[card])]
    rank, suit = words.ranks[card[:-1]], words.suits[card[-1]]
    paper = "idle" if idle else "trump" if card[-1] == board["trump"] else "plain"
    style = f"bold {_RED if card[-1] in 'DH' else _BLACK} on {_PAPER[paper]}"
    return [Text(row[:width], style) for row in (f"{rank:<5}", f"{suit:^5}", f"{rank:>5}")]


def _pair(screen: Screen, board: Board, attack: str, cover: str | None) -> Block:
    if not screen.coloured:
        return [
            Text("/".join(screen.words.labels.get(card or "", "__") for card in (attack, cover)))
        ]
    if cover is None:
        return _card(screen, board, attack)
    under = _card(screen, board, attack, idle=True, width=3)
    return [Text.assemble(*row) for row in zip(under, _card(screen, board, cover), strict=True)]


def _evened(texts: list[Text]) -> list[Text]:
    widest = max(map(len, texts))
    return [text + " " * (widest - len(text)) for text in texts]


def _flow(screen: Screen, blocks: Iterable[Block], gap: int, label: str = "") -> None:
    """Lay blocks side by side, in as many lines as they need."""
    margin = _INDENT + (f"{label:7}" if label else "")
    lines: list[list[Block]] = []
    room = 0
    for block in blocks:
        if len(block[0]) > room:
            lines.append([])
            room = screen.width - len(margin)
        lines[-1].append(block)
        room -= len(block[0]) + gap
    for line in lines:
        for row in zip(*line, strict=True):
            screen.say(Text.assemble((margin, "dim"), Text(" " * gap).join(row)))
            margin = " " * len(margin)
        if len(line[0]) > 1:
            screen.say()
