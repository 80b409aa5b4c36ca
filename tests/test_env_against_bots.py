"""The Gymnasium environment."""

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from durak import Game, Rules, bots
from durak.env import AgainstBots


def play(table, seed, options=None):
    """A greedy agent's rewards, step by step."""
    table.reset(seed=seed, options=options)
    rewards, over = [], False
    while not over:
        for action in table.actions_for(bots.create("greedy").choose(table.view())):
            assert table.action_masks()[action]
            observation, reward, over, truncated, _ = table.step(action)
            assert table.observation_space.contains(observation)
            assert not truncated
            rewards.append(reward)
    return rewards


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "rules", [Rules(), Rules(variant="perevodnoy", players=4, teams=True, show_trump=True)]
)
def test_gymnasium_accepts_it(rules):
    check_env(gymnasium.make("durak.env:Durak-v0", rules=rules, render_mode="ansi").unwrapped)


@pytest.mark.parametrize(("rules", "prize"), [(Rules(), 1), (Rules("perevodnoy", 3), 0.5)])
def test_the_only_reward_comes_with_the_games_result(rules, prize):
    table, seats, results = AgainstBots(rules, "novice"), set(), set()
    for seed in range(14):
        *before, last = play(table, seed)
        assert not any(before)
        assert table.game.record()["deck"] == Game(rules, seed).record()["deck"]
        if losers := table.game.result.losers:
            assert last == (-1 if table.seat in losers else prize)
        seats.add(table.seat)
        results.add(last)
    assert seats == set(range(rules.players))
    assert results >= {-1, prize}


def test_a_seed_fixes_the_games_that_follow_it():
    def games(seed):
        table = AgainstBots(opponents="random")
        return [(play(table, each), table.game.record()) for each in (seed, None)]

    assert games(1) == games(1) != games(2)


def test_opponents_sit_clockwise_from_the_agent_and_may_be_your_own():
    seen = set()

    class Own:
        def __init__(self, seed):
            pass

        def choose(self, view):
            seen.add(view.seat)
            return view.legal_moves()[0]

    play(AgainstBots(Rules(players=3), ["greedy", Own], seat=2), seed=1)
    assert seen == {1}


def test_it_goes_on_from_a_record_in_the_seat_to_act():
    game = Game.from_position(Rules(), [["6C", "7D"], ["9S"]], trump="H", attacker=1)
    table = AgainstBots()
    assert (play(table, 0, {"record": game.record()}), table.seat) == ([1], 1)


def test_an_action_outside_the_mask_forfeits_the_game():
    table = AgainstBots(seat=0)
    table.reset(seed=1)
    _, reward, over, _, info = table.step(int(table.action_masks().argmin()))
    assert (reward, over) == (-1, True)
    assert "not in the action mask" in info["illegal"]
    with pytest.raises(gymnasium.error.ResetNeeded):
        table.step(0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"opponents": "wizard"}, "no bot named 'wizard'"),
        ({"opponents": ["greedy", "greedy"]}, "a list of 1, not 2"),
        ({"seat": 2}, "seat must be a seat from 0 to 1"),
    ],
)
def test_bad_arguments_are_refused_at_once(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        AgainstBots(**arguments)
