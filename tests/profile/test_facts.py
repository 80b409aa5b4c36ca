import re
from collections import Counter
from functools import cache

import pytest

from benchmarks.simulated import finished_game, usual_game
from durak import Game, Rules
from durak.profile import Profile, Summary
from durak.profile.facts import REST, candidates, choose_fact
from durak.profile.facts.lore import facts_of_durak
from durak.profile.facts.rarity import AT_A_DUEL, AT_A_TABLE
from durak.profile.played import Played
from durak.translations import LANGUAGES
from tests.profile.scenes import HOUR, abandoned, loss, profile_of, scene, win, words

DAY = 24 * HOUR


@cache
def games():
    return [usual_game(number) for number in range(400)]


def facts_on(game, before=None):
    """The most surprising fact of each kind."""
    found = sorted(candidates(Played(game), before or Summary()), key=lambda each: -each[0])
    return {fact.kind: fact.values for _, fact in reversed(found)}


def test_facts_agree_with_what_snapshots_show():
    for record in games()[:150]:
        game = Game.from_record(record | {"moves": []})
        owner, moved, largest, trumps = {}, Counter(), 0, 0
        for move in [None, *record["moves"]]:
            if move:
                game.play(move)
            snapshot = game.snapshot()
            for seat, hand in enumerate(snapshot["hands"]):
                moved.update(card for card in hand if owner.get(card, seat) != seat)
                owner |= dict.fromkeys(hand, seat)
            largest = max(largest, len(snapshot["hands"][0]))
            trumps = max(
                trumps, sum(card[-1] == snapshot["trump"] for card in snapshot["hands"][0])
            )

        facts, most = facts_on(record), max(moved.values(), default=0)
        for kind, size, least in (("big_hand", largest, 11), ("trump_hoard", trumps, 4)):
            assert facts.get(kind) == ({"count": size} if size >= least else None)
        assert facts.get("traveller", {"count": most})["count"] == most
        assert moved[facts["traveller"]["card"]] == most if most >= 2 else "traveller" not in facts


def test_a_card_that_goes_back_and_forth():
    moves = "attack 7C, take, done, attack 9S, beat 9S 10S, done, attack 7C, take, done"
    game = scene("7C 9S 6D 6C 6S / 10S 8D 9D", f"{moves}, attack 8D, take, done, attack 9D, take")
    facts = facts_on(game)
    assert facts["traveller"] == {"card": "7C", "count": 2}
    assert facts["boomerang"] == {"count": 1}


def test_the_most_unusual_fact_is_told_and_then_rests():
    game = Played(scene("7S 7C 7D 7H / 8S 9S 10S JS", "attack 7S 7C 7D 7H, take"))
    surprises = {fact.kind: surprise for surprise, fact in candidates(game, Summary())}
    assert surprises["volley"] == max(surprises.values())
    assert choose_fact(game, Summary(facts_told=["held_four"])).kind == "volley"
    rested = ["volley", *["held_four"] * REST]
    assert choose_fact(game, Summary(facts_told=rested)).kind == "volley"
    assert choose_fact(game, Summary(facts_told=rested[:-1])).kind != "volley"


def test_a_career_hears_many_kinds_and_none_twice_in_a_short_while():
    profile = Profile()
    told = [profile.record(game)["fact"]["kind"] for game in games()]
    assert len({kind for kind in told if not kind.startswith("lore_")}) >= 35
    assert all(kind not in told[max(0, n - REST) : n] for n, kind in enumerate(told))
    assert sum(kind.startswith("lore_") for kind in told) < len(told) / 10


def test_there_is_a_fact_even_when_nothing_ever_happens():
    profile = Profile()
    told = [profile.record(abandoned())["fact"]["kind"] for _ in range(40)]
    assert all(kind not in told[max(0, n - 7) : n] for n, kind in enumerate(told))


def later(game, days):
    return game | {"finished": game["finished"] + days * DAY}


HISTORY = {
    "round_game": ([win(), *(loss() for _ in range(8))], win(), {"count": 10, "wins": 2}),
    "round_win": ([loss(), *(win() for _ in range(9))], win(), {"count": 10, "games": 11}),
    "epaulette_total": (
        [scene("6S 6D / 9C 8D", "attack 6S 6D, take")],
        scene("6S / 9C 8D", "attack 6S, take"),
        {"count": 3},
    ),
    "longest_yet": (
        [win() for _ in range(5)],
        scene("AH 7S / 9C 8D", "attack AH, take, done, attack 7S, take"),
        {"count": 2},
    ),
    "breakthrough": (
        [win(), loss(bots="master")],
        win(bots="master"),
        {"level": "master", "count": 2},
    ),
    "best_streak": ([win() for _ in range(3)], win(), {"count": 4}),
    "tide_turned": ([win(), loss(), loss(), loss()], win(), {"count": 3}),
    "same_trump": ([win(), loss()], win(), {"suit": "H", "count": 3}),
    "welcome_back": ([win()], later(win(), 20), {"count": 20}),
    "anniversary": ([win()], later(win(), 366), {"count": 1, "games": 2}),
}


@pytest.mark.parametrize("kind", HISTORY)
def test_facts_of_the_history(kind):
    earlier, game, values = HISTORY[kind]
    assert facts_on(game, profile_of(*earlier).career.summary)[kind] == values
    assert kind not in facts_on(game, profile_of(*earlier[:-1]).career.summary)


def test_facts_about_durak():
    assert {fact.kind: next(iter(fact.values.values())) for fact in facts_of_durak()} == {
        "lore_orders": 42,
        "lore_hands": 1_947_792,
        "lore_no_trump": 18,
        "lore_six_trumps": 57_970,
        "lore_nobody_has_trumps": 48,
        "lore_average_trumps": 1.37,
        "lore_plain_six": 17,
        "lore_trump_six": 27,
    }


@pytest.mark.parametrize(
    ("rules", "hands", "plain_beaten_by", "trump_beats", "untold"),
    [
        (Rules(deck=52), 20_358_520, 25, 39, set()),
        (Rules(deck=24), 134_596, 11, 18, {"lore_six_trumps"}),
        (Rules(players=6), 1_947_792, 17, 27, {"lore_no_trump", "lore_average_trumps"}),
    ],
    ids=["52", "24", "no-stock"],
)
def test_facts_about_durak_are_true_of_the_games_deck(
    rules, hands, plain_beaten_by, trump_beats, untold
):
    facts = facts_on(finished_game(1, rules))
    assert {facts[kind]["deck"] for kind in facts if kind.startswith("lore_")} == {rules.deck}
    counts = [facts[f"lore_{kind}"]["count"] for kind in ("hands", "plain_six", "trump_six")]
    assert counts == [hands, plain_beaten_by, trump_beats]
    assert not untold & facts.keys()


def test_a_first_game_ends_on_a_fact_about_that_game():
    told = {choose_fact(Played(game), Summary()).kind for game in games()}
    assert told <= AT_A_DUEL.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_has_words_that_ask_only_for_its_values(language):
    values = {kind: case[-1] for kind, case in HISTORY.items()}
    before = profile_of(*games()[:20]).career.summary
    for game in [*games(), scene("6S / 9C 8D", "attack 6S, take")]:
        values |= facts_on(game, before)
    messages = words(language, "facts")
    assert values.keys() == messages.keys() - {"title"}
    assert AT_A_DUEL.keys() == AT_A_TABLE.keys() <= values.keys()
    for kind, given in values.items():
        assert arguments_of(messages[kind]) <= given.keys(), kind


def arguments_of(message):
    """Braces open an argument and a branch's text by turns."""
    found, depth = set(), 0
    for brace, name in re.findall(r"([{}])(\w*)", message):
        depth += 1 if brace == "{" else -1
        if brace == "{" and depth % 2:
            found.add(name)
    return found
