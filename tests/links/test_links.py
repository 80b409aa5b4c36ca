"""A link gives back what went into it, or says what is wrong with it."""

import itertools
import json
import random
import statistics
from dataclasses import asdict
from pathlib import Path

import pytest

from durak import Game, Rules, View, bots
from durak.coach.puzzles import collection
from durak.engine.moves import FORMS
from durak.engine.rules import CHOICES
from durak.links import LinkError, code, deal_link, game_link, link, read_link
from durak.links.commands import of_game, of_position, of_puzzle, open_link
from durak.links.games import RULE_CHANGES, WORDS, write_game
from durak.match import Match
from durak.offline import handle
from durak.profile.commands import replay
from tests.games import finished, some_rules, unfolding

FIXTURES = Path(__file__).parents[1] / "fixtures"


def fixture(name):
    return json.loads((FIXTURES / name).read_text("utf-8"))


def duel(seed, variant="podkidnoy", name="Александра"):
    game, bot = Game(Rules(variant=variant), seed=seed), bots.create("casual", seed)
    while game.turn is not None:
        game.play(bot.choose(game.view(game.turn)))
    players = [
        {"name": name, "avatar": "snowmaiden", "bot": None},
        {"name": "", "avatar": "grisha", "bot": "casual"},
    ]
    return game.record() | {"players": players, "seat": 0, "bot_seed": 2**32 - 1, "manners": 1}


def fault(text):
    with pytest.raises(LinkError) as caught:
        read_link(text)
    return caught.value.cause


def test_games_of_any_rules_and_size_come_back_move_for_move():
    for seed, rules in enumerate(some_rules(60)):
        record = finished(rules, seed).record()
        assert read_link(game_link(record)).record.items() >= record.items()


def test_the_format_can_spell_every_rule_and_move():
    values = {
        (name, value)
        for name, default in Rules.defaults().items()
        for value in CHOICES.get(name, (True, False))
        if value != default
    }
    assert set(RULE_CHANGES) == values
    assert set(FORMS) <= set(WORDS)


def test_a_set_position_a_named_leader_and_a_resignation_come_back():
    hands = [["AS", "6S"], ["7S"], [], ["9H"]]
    set_up = Game.from_position(Rules(players=4), hands, ["6D", "QH"], trump="H", attacker=3)
    set_up.play("attack 9H")
    led = Game(Rules(players=3), seed=1, first=0).record() | {"resigned": [[2, 0]], "seat": 2}
    for record in (set_up.record(), led):
        assert read_link(game_link(record)).record.items() >= record.items()


@pytest.mark.parametrize(
    "name", ["record-1", "online-game-1", "family-game-1", "scored-game-1", "saved-game-1"]
)
def test_a_stored_game_ends_in_a_link_as_it_did_at_its_table(name):
    record = fixture(f"{name}.json")
    shared = read_link(game_link(record, names=True)).record
    before, after = Match.from_record(record), Match.from_record(shared)
    assert (after.players, after.outcome) == (before.players, before.outcome)
    assert after.game.history == before.game.history
    assert not shared.keys() & {"id", "proof", "started", "finished", "online", "score"}
    assert {frame["seat"] for frame in replay(shared)["frames"]} == {None}


@pytest.mark.parametrize(("notes", "near"), [({"seat": 2}, 2), ({}, 0), ({"seat": 3}, 0)])
def test_a_game_is_watched_from_the_senders_seat(notes, near):
    record = Game(Rules(players=3), seed=1).record() | notes
    assert replay(read_link(game_link(record)).record)["near"] == near


def test_a_duel_with_its_names_fits_in_300_characters_with_room_for_an_address():
    records = [duel(seed, ("podkidnoy", "perevodnoy")[seed % 2]) for seed in range(60)]
    lengths = [len(deal_link(record, names=True)) for record in records]
    assert statistics.median(lengths) < 190
    assert max(lengths) < 250


@pytest.mark.parametrize("stored", fixture("links-1.json"), ids=lambda stored: stored["kind"])
def test_the_links_of_version_1_still_open(stored):
    assert {"link": stored["link"], **asdict(read_link(stored["link"]))} == stored


def test_names_are_left_out_unless_asked_for():
    assert game_link(duel(1, name="Аня")) == game_link(duel(1, name="Boris"))
    assert deal_link(duel(1, name="Аня")) == deal_link(duel(1, name=""))
    assert of_game(duel(1, name=" "))["named"] is None
    links = of_game(duel(1, name="Аня"))
    for choice, name in (("nameless", ""), ("named", "Аня")):
        for fragment in links[choice].values():
            assert read_link(fragment).record["players"][0]["name"] == name


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<img src=x> {count} #/s/", "<img src=x> {count} #/s/"),
        ("👨‍👩‍👧 Ёж", "👨‍👩‍👧 Ёж"),
        ("A\u202eB\nC\ud800", "ABC?"),
        ("я" * 5000, "я" * 200),
    ],
    ids=["markup", "emoji", "controls", "long"],
)
def test_a_name_stays_text(name, shown):
    assert (
        read_link(game_link(duel(1, name=name), names=True)).record["players"][0]["name"] == shown
    )


def test_a_link_cut_at_any_length_says_so():
    whole = "https://example.org/durak/" + deal_link(duel(2), names=True)
    for length in range(whole.index("#/s") + 3, len(whole)):
        assert fault(whole[:length]) == fault(whole[:length] + "…") == "cut_short"


def test_any_changed_dropped_or_doubled_character_is_refused():
    whole = game_link(duel(3))
    for at in range(len(link.PREFIX) + 2, len(whole) - 1):
        other = "a" if whole[at] != "a" else "b"
        assert fault(whole[:at] + other + whole[at + 1 :]) == "damaged"
        # Doubling the last character only adds to what follows the link.
        if not (doubled := whole[:at] + whole[at] + whole[at:]).startswith(whole):
            assert fault(doubled) == "damaged"
        assert fault(whole[:at] + whole[at + 1 :]) == "cut_short"
    assert fault(whole.swapcase().replace("/S/", "/s/")) in ("damaged", "cut_short")


@pytest.mark.parametrize(
    "form",
    [
        "{}.",
        "({}),",
        "«{}»!",
        "{}%C2%BB",
        "{}/",
        "{}?utm_source=chat",
        "Look: {}\nNice",
        "{}thanks",
    ],
)
def test_what_a_messenger_puts_around_a_link_does_no_harm(form):
    whole = "https://example.org/" + game_link(duel(4))
    assert read_link(form.format(whole)) == read_link(whole)
    assert read_link(form.format(whole.replace("#", "%23"))) == read_link(whole)


def test_what_is_too_long_is_neither_read_nor_written():
    assert fault("#/s/" + "z" * 5_000_000) == "too_long"
    with pytest.raises(LinkError, match="3800 characters"):
        game_link(
            finished(Rules(players=7, deck=52), 1).record()
            | {"players": [{"name": "🃏" * 200}] * 7},
            names=True,
        )


def test_a_later_version_kind_rule_or_bot_asks_for_an_update(monkeypatch):
    def written(*counts):
        out = code.Writer()
        for count in counts:
            out.count(count)
        return out.code()

    assert fault(written(len(link.KINDS))) == "newer"
    assert fault(written(0, 1, len(RULE_CHANGES))) == "newer"
    record = duel(5)
    record["players"][1]["bot"] = "grandmaster"
    with monkeypatch.context() as later:
        later.setattr(bots, "NAMES", (*bots.NAMES, "grandmaster"))
        new_bot = deal_link(record)
        later.setattr(code, "VERSION", 2)
        new_version = game_link(duel(5))
    assert (fault(new_bot), fault(new_version)) == ("newer", "newer")


def test_nonsense_under_a_right_check_is_refused_or_is_a_legal_game():
    rng, causes = random.Random(0), set()
    for _ in range(1500):
        out = code.Writer()
        out.count(rng.randrange(len(link.KINDS)))
        out.count(rng.randrange(3))
        for _ in range(rng.randrange(80)):
            out.number(rng.randrange(rng.choice((2, 32))), 32)
        try:
            open_link(out.code())
        except LinkError as error:
            causes.add(error.cause)
    assert causes == {"damaged", "newer"}


def test_an_illegal_move_under_a_right_check_is_refused():
    game = Game(seed=1)
    game._history.append((0, finished(Rules(), 2).history[1][1]))
    out = code.Writer()
    out.count(link.KINDS.index("puzzle"))
    write_game(out, game)
    assert fault(out.code()) == "damaged"


def test_the_page_is_told_the_cause():
    reply = json.loads(handle("links.open", json.dumps({"code": game_link(duel(1))[4:40]})))
    assert reply["error"]["key"] == "share.cut_short"


def test_a_puzzle_is_found_by_its_cards_wherever_it_stands():
    for puzzle in collection.all_puzzles()[::37]:
        assert open_link(of_puzzle(puzzle.id)) == {"kind": "puzzle", "id": puzzle.id}


def test_a_puzzle_that_has_left_the_collection_opens_as_its_position(monkeypatch):
    puzzle, *others = collection.all_puzzles()
    fragment = of_puzzle(puzzle.id)
    monkeypatch.setattr("durak.links.commands.all_puzzles", lambda: others)
    view = View.from_text(open_link(fragment)["text"])
    assert view.to_dict()["hand"] == puzzle.hand.split()
    assert view.is_legal(puzzle.solution)


def test_a_position_comes_back_from_any_moment_of_a_game():
    for seed, rules in enumerate(some_rules(4)):
        for game in itertools.islice(unfolding(rules, seed), 0, None, 17):
            view = game.view(seed % rules.players)
            assert read_link(link.position_link(view)).text == view.to_text()


def test_a_position_may_leave_out_what_is_forgotten_but_must_be_possible():
    text = "trump H; stock 0; hand 6S 7S; others 3; attacker 0"
    assert open_link(of_position(text.upper())) == {"kind": "position", "text": text}
    with pytest.raises(ValueError, match="6S"):
        of_position(text.replace("7S", "6S"))
