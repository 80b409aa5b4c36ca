"""The levels make use of the house rules. `test_levels.py` holds that they keep to them."""

from collections import Counter

import pytest

from durak import Game, Rules, bots

STOCK = ["6S", "8S", "9S", "10S", "JS", "QS", "AS", "6H"]


def choices_of(level, game):
    return Counter(bots.create(level, seed).choose(game.view(game.turn)) for seed in range(20))


@pytest.mark.parametrize("level", bots.LEVELS)
def test_a_trump_is_shown_rather_than_given_up(level):
    hands = [["7S", "7D", "9C", "KS"], ["7H", "6C", "6D", "8C"]]
    game = Game.from_position(Rules("perevodnoy", show_trump=True), hands, STOCK, trump="H")
    game.play("attack 7S 7D")
    assert choices_of(level, game).most_common(1)[0][0] == "show 7H"


@pytest.mark.parametrize("level", ["casual", "strong", "master"])
def test_a_pair_is_led_together_where_nothing_can_be_thrown_in(level):
    hands = [["7S", "7D", "AC", "KH"], ["7H", "6C", "6D", "8C"]]
    game = Game.from_position(Rules(throwers="nobody"), hands, STOCK, trump="H")
    assert choices_of(level, game).most_common(1)[0][0] == "attack 7S 7D"
