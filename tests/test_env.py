import copy
import importlib
import itertools
import random
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test, state_test
from pettingzoo.utils import TerminateIllegalWrapper, turn_based_aec_to_parallel

from durak import Game, IllegalMove, Move, Rules
from durak.engine.cards import NAMES, cards_in
from durak.env import DurakEnv, env
from tests.games import finished, some_rules, unfolding, with_hidden_cards_swapped

RULE_SETS = [
    Rules(),
    Rules(variant="perevodnoy", players=3, deck=24),
    Rules(variant="perevodnoy", players=4, teams=True),
    Rules(players=6, throwers="neighbours", multi_card=False),
    Rules(players=7, deck=52, limit_six=False, throw_after_take=False),
]


def at(game, render_mode=None):
    table = DurakEnv(game.rules, render_mode)
    table.reset(options={"record": game.record()})
    return table


def allowed(table):
    return np.flatnonzero(table.observe(table.agent_selection)["action_mask"])


@pytest.mark.parametrize("rules", RULE_SETS)
def test_pettingzoo_accepts_it(rules):
    table = env(rules)
    for agent in table.possible_agents:
        table.action_space(agent).seed(1)
    api_test(table, num_cycles=300)
    seed_test(lambda: env(rules), num_cycles=50)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_pettingzoo_accepts_its_state(rules):
    # The test draws its actions without the mask.
    forgiving = TerminateIllegalWrapper(env(rules), illegal_reward=-1)
    state_test(forgiving, turn_based_aec_to_parallel(env(rules)))


@pytest.mark.parametrize("rules", some_rules(4))
def test_the_state_shows_every_hand_and_the_order_of_the_stock(rules):
    table, deck = DurakEnv(rules), NAMES[-rules.deck :]
    for game in unfolding(rules, seed=1):
        table.game, whole = game, game.snapshot()
        state = table.state()
        assert table.state_space.contains(state)
        planes = state[: (rules.players + 8) * rules.deck].reshape(-1, rules.deck)
        named = [[deck[card] for card in np.flatnonzero(plane)] for plane in planes]
        assert named[: rules.players] == whole["hands"]
        assert named[rules.players + 4] == whole["discard"]
        assert sorted(named[-1], key=lambda name: planes[-1][deck.index(name)]) == whole["stock"]
        to_act = state[planes.size :][5 : 6 * rules.players : 6]
        assert list(np.flatnonzero(to_act)) == ([] if game.turn is None else [game.turn])


def test_pettingzoo_accepts_its_rendering():
    render_test(lambda render_mode: env(Rules(), render_mode))


def test_a_seed_deals_as_the_engine_does_and_fixes_the_deals_after_it():
    def deals(seed):
        table = env()
        for each in (seed, None, None):
            table.reset(seed=each)
            yield tuple(table.game.record()["deck"])

    assert list(deals(7)) == list(deals(np.int64(7)))
    assert next(deals(7)) == tuple(Game(seed=7).record()["deck"])
    assert len({*deals(7), *deals(8)}) == 6


@pytest.mark.parametrize("rules", some_rules(6))
def test_hidden_cards_do_not_show_in_an_observation(rules):
    rng, swaps, one, other = random.Random(1), 0, DurakEnv(rules), DurakEnv(rules)
    for game in itertools.islice(unfolding(rules, seed=2), 0, 24, 4):
        one.reset(options={"record": game.record()})
        for seat, agent in enumerate(one.agents):
            twin = with_hidden_cards_swapped(game, seat, rng)
            swaps += twin.snapshot() != game.snapshot()
            other.reset(options={"record": twin.record()})
            np.testing.assert_equal(one.observe(agent), other.observe(agent))
    assert swaps


def moves_reached(table):
    """Every move that some run of allowed actions makes. No run may come to a dead end."""
    actions = allowed(table)
    assert len(actions)
    for action in actions:
        branch = copy.copy(table)
        for name in ("_held", "rewards", "terminations", "_cumulative_rewards"):
            setattr(branch, name, getattr(table, name).copy())
        branch.game = copy.deepcopy(table.game)
        branch.step(action)
        if table.actions[action].startswith("hold"):
            yield from moves_reached(branch)
        else:
            yield branch.game.history[-1][1]


def every_legal_move(game):
    hand = cards_in(game.view(game.turn).hand)
    runs = (cards for size in range(2, 6) for cards in itertools.permutations(hand, size))
    several = (Move(kind, cards) for cards in runs for kind in ("attack", "transfer"))
    return [*game.legal_moves(), *filter(game.is_legal, several)]


@pytest.mark.parametrize("multi_card", [True, False])
@pytest.mark.parametrize(
    ("moves", "longest"),
    [
        ([], 3),
        (["attack 6S"], 1),
        (["attack 7S"], 2),
        (["attack 6S", "beat 6S 7C"], 3),
        (["attack 6S", "take"], 2),
    ],
)
def test_the_masks_lead_to_exactly_the_legal_moves(moves, longest, multi_card):
    rules = Rules(variant="perevodnoy", players=3, multi_card=multi_card)
    hands = [["6S", "6C", "6D", "7S", "AH"], ["7C", "7D", "7H", "8S"], ["9S", "9C", "9D"]]
    game = Game.from_position(rules, hands, trump="C")
    for move in moves:
        game.play(move)
    reached = list(moves_reached(at(game)))
    assert sorted(reached) == sorted(every_legal_move(game))
    assert max(len(move.cards) for move in reached) == (longest if multi_card else 1)


@pytest.mark.parametrize("rules", some_rules(12, seed=1))
def test_any_game_can_be_played_through_it_for_rewards_that_sum_to_nothing(rules):
    game = finished(rules, seed=3)
    table = at(game.rewound())
    for seat, move in game.history:
        for action in table.actions_for(move):
            assert table.agent_selection == f"player_{seat}"
            assert not any(table.rewards.values())
            table.step(action)
    assert table.game.record() == game.record()
    assert sum(table.rewards.values()) == pytest.approx(0)


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "rewards"),
    [
        (Rules(), [["7S"], ["6C"]], ["attack 7S", "take"], [1, -1]),
        (Rules(), [["7S"], ["8S"]], ["attack 7S", "beat 7S 8S"], [0, 0]),
        (Rules(players=3), [["7S"], ["6C"], []], ["attack 7S", "take"], [0.5, -1, 0.5]),
        (
            Rules(players=4, teams=True),
            [["7S"], ["6C"], [], []],
            ["attack 7S", "take"],
            [1, -1] * 2,
        ),
    ],
)
def test_rewards(rules, hands, moves, rewards):
    table = at(Game.from_position(rules, hands, trump="H"))
    for move in moves:
        table.step(table.actions.index(move))
    received = {}
    for agent in table.agent_iter():
        _, received[agent], terminated, truncated, _ = table.last()
        assert (terminated, truncated) == (True, False)
        table.step(None)
    assert [received[agent] for agent in table.possible_agents] == rewards


def test_an_observation_is_laid_out_as_documented():
    rules = Rules(deck=24)
    game = Game.from_position(
        rules, [["9S", "9C", "9D", "10S"], ["JS", "KC", "AD", "AC"]], ["QH"], trump="H"
    )
    game.play("attack 9S")
    game.play("beat 9S JS")
    table = at(game)
    before = table.observe("player_1")
    table.step(table.actions.index("hold 9C"))
    seen = table.observe("player_0")["observation"]

    deck = [rank + suit for rank in ("9", "10", "J", "Q", "K", "A") for suit in "SCDH"]
    planes = [" ".join(deck[i] for i in np.flatnonzero(row)) for row in seen[:264].reshape(11, 24)]
    assert planes[:5] == ["9C 9D 10S", "9C", "", "9S", "JS"]
    assert len(planes[5].split()) == 15
    assert planes[6:] == ["KC AC AD", "9H 10H JH QH KH AH", "QH", "", ""]
    own, other = [3 / 24, 1, 0, 1, 1, 0, 1], [3 / 24, 1, 0, 0, 0, 1, 0]
    assert list(seen[264:]) == pytest.approx([*own, *other, 1 / 24, 0, 0, 0])
    np.testing.assert_equal(table.observe("player_1"), before)
    assert not before["action_mask"].any()


@pytest.mark.parametrize("action", [0, -1, 10**6, None])
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(action):
    table = at(Game(seed=1))
    before = table.last()
    with pytest.raises(IllegalMove, match="action"):
        table.step(action)
    np.testing.assert_equal(table.last(), before)


@pytest.mark.parametrize("game", [finished(Rules(), 1), Game(Rules(players=3), seed=1)])
def test_a_record_that_does_not_fit_is_refused(game):
    with pytest.raises(ValueError, match="unfinished game by this environment's rules"):
        env().reset(options={"record": game.record()})


def test_ansi_rendering():
    game = Game.from_position(Rules(), [["6S", "7D"], ["9S", "AH"]], trump="H")
    game.play("attack 6S")
    assert at(game, "ansi").render().splitlines() == [
        "Trump H, stock 0, discard 32",
        "player_0: 7D (attacker)",
        "player_1: 9S AH (defender, to act)",
        "Table: 6S/__",
    ]


def test_without_the_extra_the_error_names_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "durak.env")
    with pytest.raises(ImportError, match=r"durak2\[rl\]"):
        importlib.import_module("durak.env")


def test_only_the_show_adds_actions_and_a_number_to_the_observation():
    house = {"swap_trump": True, "spades_only": True, "draws": False, "throwers": "nobody"}
    plain, other, showing = (
        DurakEnv(Rules("perevodnoy", **options)) for options in ({}, house, {"show_trump": True})
    )
    assert other.actions == plain.actions == showing.actions[:-36]
    assert showing.actions[-1] == "show AH"
    sizes = [e.observation_space("player_0")["observation"].shape for e in (plain, other, showing)]
    assert sizes == [(414,), (414,), (415,)]
