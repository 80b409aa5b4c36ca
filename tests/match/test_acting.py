"""The bots' pauses and remarks."""

import random

import pytest

from durak import Game, Rules
from durak.bots.cast import CAST, CHARACTERS
from durak.match import Match, Player
from durak.match.acting import FORCED, OCCASIONS
from durak.translations import LANGUAGES, messages
from tests.games import some_rules, unfolding, with_hidden_cards_swapped

PLAYERS = [Player("Me"), *(Player(avatar=each.face, bot=each.level) for each in CAST[::2])]


def steps_of(game, players=PLAYERS, name="game"):
    """All that the person in the first seat is sent."""
    match = Match(name, game, players[: game.rules.players])
    steps = match.opening()
    for seat, move in game.history:
        steps += match.play(seat, move)
    return match.frame(0, steps)["steps"]


def finished(rules, seed):
    *_, game = unfolding(rules, seed)
    return game


def test_games_that_the_player_cannot_tell_apart_have_the_same_pauses_and_remarks():
    rng, thoughts, remarks, choices_differ = random.Random(0), set(), 0, 0
    for seed, rules in enumerate([Rules(), Rules("perevodnoy"), *some_rules(10)]):
        for game in unfolding(rules, seed):
            if not game.turn or len(game.history) > 60 or rng.random() > 0.25:
                continue
            twin = with_hidden_cards_swapped(game, 0, rng)
            choices_differ += len(game.legal_moves()) != len(twin.legal_moves())
            # The next move is one that both could make, however many others each has.
            shared = [move for move in game.legal_moves() if move in twin.legal_moves()][:1]
            pair = [Game.from_record(each.record()) for each in (game, twin)]
            for each in pair:
                for move in shared:
                    each.play(move)
            # What the player then draws may differ, so only the move itself is compared.
            told = len(steps_of(game)) + len(shared)
            first, second = (steps_of(each)[:told] for each in pair)
            assert first == second
            thoughts |= {step.get("thought") for step in first}
            remarks += sum("remark" in step for step in first)
    assert choices_differ > 10
    assert len(thoughts) > 10
    assert remarks > 20


def last_thought(hands, *moves, stock=""):
    held = [hand.split() for hand in hands.split("/")]
    game = Game.from_position(Rules(), held, stock.split(), trump="H")
    for move in moves:
        game.play(move)
    steps = steps_of(game, [Player("Me"), Player(avatar="boris", bot="strong")])
    return [step["thought"] for step in steps if "thought" in step][-1]


def test_a_hard_choice_takes_longer_than_an_easy_one_and_that_than_a_forced_one():
    stock = "6D 7D 8D 9D 10D 6H"
    hands = "6S KS KC AH / 7S AS AC 7H"
    easy = last_thought(hands, "attack 6S", "beat 6S 7S", stock=stock)
    hard = last_thought(hands, "attack KS KC", "beat KS AS", stock=stock)
    assert FORCED < easy < 1 < hard < last_thought(hands, "attack KS KC", "beat KS AS")
    assert last_thought(hands, "attack AH", "take", stock=stock) == FORCED
    assert last_thought("KS 6C / AS", "attack KS", "beat KS AS") == FORCED


def test_passing_takes_no_thought_and_the_first_bout_no_more_than_an_ordinary_one():
    for seed, rules in enumerate([Rules(players=7, deck=52), Rules(players=6), Rules()] * 3):
        steps = steps_of(finished(rules, seed))
        kinds = [step["event"]["kind"] for step in steps]
        bout = min(kinds.index(kind) for kind in ("discard", "pickup") if kind in kinds)
        assert all(step.get("thought", 0) <= 1 for step in steps[:bout])
        assert not any("thought" in step for step in steps if step["event"]["kind"] == "done")


def test_only_characters_remark_and_only_now_and_then():
    games = [finished(Rules("perevodnoy"), seed) for seed in range(30)]

    def remarks(player):
        told = (steps_of(game, [Player("Me"), player], str(n)) for n, game in enumerate(games))
        return [step["remark"] for steps in told for step in steps if "remark" in step]

    made = remarks(Player(avatar="nina", bot="casual"))
    assert 2 < len(made) / len(games) < 7
    assert {remark["seat"] for remark in made} == {1}
    assert {remark["line"].split(".")[0] for remark in made} == set(OCCASIONS)
    for other in (Player(avatar="nina"), Player("", "nina", "master"), Player("", "owl", "master")):
        assert remarks(other) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_character_has_a_story_and_lines_of_its_own(language):
    lines = [f"{name}.{n + 1}" for name, (_, count) in OCCASIONS.items() for n in range(count)]
    said = messages(language, "remarks")
    assert set(said) == {f"{face}.{line}" for face in CHARACTERS for line in [*lines, "lost.1"]}
    assert len(set(said.values())) == len(said)
    about = {f"{face}.{part}" for face in CHARACTERS for part in ("story", "manner")}
    assert about <= set(messages(language, "cast"))
