"""The analysis board's commands: setting up, moving for any side, and playing on."""

import json
import random
from dataclasses import replace

import pytest

from durak import IllegalMove, View, offline
from durak.coach.puzzles import shelves
from durak.engine import position_text
from durak.engine.cards import cards_in, names_in, set_of
from durak.engine.sketch import Sketch
from durak.match.board import commands, drafts
from durak.match.board.line import Node
from durak.match.board.playing_on import play_on
from tests.games import finished, some_rules

LED = "trump 6H; stock 24; hand 7S 7C 9D JH QS AC; others 5; attacker 1; table 7D"
TO_LEAD = "trump 6H; stock 24; hand 7S 7C 9D JH QS AC; others 6; attacker 1"
ENDING = "trump H; stock 0; hand 6S AH; others 7S 8D; attacker 0"


def some_moments(count):
    rng = random.Random(count)
    for number, rules in enumerate(some_rules(count, seed=3)):
        whole = finished(rules, number)
        game = whole.rewound(rng.randrange(len(whole.history)))
        yield game, game.view(rng.choice(game.view(0).in_game)), rng


def forgetting(view, rng):
    discard = set_of(card for card in cards_in(view.discard) if rng.random() < 0.5)
    trump_card = view.trump_card if rng.random() < 0.5 else None
    in_play = set_of(card for card in cards_in(view.unseen) if rng.random() < 0.2)
    return Sketch.checked(replace(view, discard=discard, trump_card=trump_card), in_play)


def test_a_position_is_the_same_after_the_editor():
    for game, _, _ in some_moments(40):
        view = game.view(0)
        checked = drafts.check(drafts.draft_of(view.to_text()))
        assert (checked["fault"], checked["oddities"]) == (None, [])
        card = view.trump_card if view.stock_count else None
        expected = replace(view, history=(), lowest_trump=None, finished=(), trump_card=card)
        assert View.from_text(checked["text"]) == expected


def test_the_editor_counts_seats_from_the_viewer():
    draft = drafts.draft_of("trump H; stock 0; seat 2; hand 6S; others 7S +1 / 3; attacker 1")
    assert (draft["hands"], draft["counts"]) == ([["6S"], ["7S"], []], [1, 2, 3])
    assert draft["attacker"] == 2


def test_an_impossible_draft_says_why_and_can_be_edited_again():
    draft = drafts.draft_of(f"{LED}/6D".replace("24", "22"))
    checked = drafts.check(draft)
    assert checked["fault"] == {"key": "not_beaten", "values": {"card": "7D", "cover": "6D"}}
    assert drafts.draft_of(checked["text"]) == draft


@pytest.mark.parametrize(
    ("text", "gaps", "oddities"),
    [
        (LED, (0, False, 5), []),
        (LED.replace("24", "10").replace("6H", "H"), (14, True, 5), []),
        (LED.replace("24", "11"), (13, False, 5), ["odd_discard"]),
        (LED.replace("others 5", "others 3"), (2, False, 3), ["short_hand"]),
        ("trump H; stock 0; hand 6S AH; others 2; unseen 7S 8S", (0, False, 0), []),
    ],
)
def test_a_draft_says_what_it_leaves_out(text, gaps, oddities):
    checked = drafts.check(drafts.draft_of(text))
    assert (tuple(checked["gaps"].values()), checked["oddities"]) == (gaps, oddities)
    assert commands.position(text, [])["oddities"] == oddities


def test_a_line_follows_a_real_game_while_nothing_is_drawn():
    followed = 0
    for game, view, rng in some_moments(30):
        node = Node(Sketch(replace(view, history=())))
        while game.turn is not None and not node.by_lot:
            assert node.sketch.view == replace(game.view(view.seat), history=())
            assert set(game.legal_moves()) <= set(node.possible_moves())
            move = rng.choice(game.legal_moves())
            game.play(move)
            node, followed = node.after(move), followed + 1
            if node.depth == 12:
                break
    assert followed > 150


def test_any_possible_move_can_be_made_to_the_end_and_no_guess_is_shown():
    for _, view, rng in some_moments(14):
        node = Node(forgetting(view, rng))
        while moves := [*node.possible_moves()]:
            before = node.sketch
            longer = list(node.longer_moves())
            if longer and rng.random() < 0.5:
                before, node = node.parent.sketch, node.parent.after(rng.choice(longer))
            else:
                node = node.after(rng.choice(moves[:3]))
            assert node.sketch.forgotten <= before.forgotten
            assert position_text.read(position_text.write(node.sketch)) == node.sketch
            node.movers_sketch()
        assert node.sketch.view.result


def test_a_frame_shows_only_the_cards_that_are_known():
    text = TO_LEAD.replace("6H", "H").replace("others 6", "others KD +5")
    shown = commands.position(text, ["attack 7D", "take", "done"])
    boards = [shown["frame"]["board"], *(step["board"] for step in shown["frame"]["steps"])]
    assert {(tuple(board["hands"][1]), board["trump_card"]) for board in boards} == {
        (("KD",), None)
    }
    assert not shown["by_lot"]


def test_each_move_of_a_line_comes_with_the_board_that_it_was_made_on():
    line = commands.position(TO_LEAD, ["attack 7D", "take"])["line"]
    assert [(made["move"], made["board"]["turn"], made["board"]["table"]) for made in line] == [
        ("attack 7D", 1, []),
        ("take", 0, [["7D", None]]),
    ]
    assert not any("hands" in made["board"] for made in line)


def test_another_seat_may_play_any_card_that_it_could_hold():
    possible = commands.position(TO_LEAD, [])["possible"]
    assert possible == [f"attack {card}" for card in names_in(View.from_text(TO_LEAD).unseen)]
    assert commands.position(TO_LEAD, ["attack 7D"])["text"] == LED
    assert commands.position(TO_LEAD, ["attack 7D"])["longer"] == ["attack 7D 7H"]
    for impossible in ("attack 7S", "attack 6H", "attack 7D 8D", "take"):
        with pytest.raises(IllegalMove):
            commands.position(TO_LEAD, [impossible])


def test_a_known_hand_is_ranked_from_its_own_side():
    assert commands.position(ENDING, ["attack 6S"])["possible"] == ["beat 6S 7S", "take"]
    assert commands.rank(ENDING, ["attack 6S"])["moves"][0] == {
        "move": "beat 6S 7S",
        "chance": 0.5,
        "proven": True,
    }


def test_a_hidden_hand_is_not_ranked():
    ranking = commands.rank(TO_LEAD, [])
    assert ranking["moves"] == []
    assert 0 < ranking["chance"] < 1


def test_nothing_is_proved_once_a_card_was_drawn_by_lot():
    bout, start = ["beat 7D 9D", "done"], "trump 6H; stock 2; hand 9D AH; attacker 1; table 7D"
    unsure = f"{start}; others 6; unseen 6S 7S 8S 10S JS QS KS"
    shown = commands.position(unsure, bout)
    assert shown["by_lot"]
    assert len(shown["drawn"]) == 1
    assert not any(each["proven"] for each in commands.rank(unsure, bout)["moves"])
    # The same position, given outright, is proved.
    assert all(each["proven"] for each in commands.rank(shown["text"], [])["moves"])

    certain = f"{start}; others 6S 7S 8S 10S JS QS; unseen KS"
    assert not commands.position(certain, bout)["by_lot"]
    assert all(each["proven"] for each in commands.rank(certain, bout)["moves"])


def test_every_moment_of_a_game_opens_as_its_seat_knew_it():
    game = finished(some_rules(2, seed=1)[1], 0)
    record, last = game.record(), len(game.history)
    for moves in (0, 1, last // 2, last - 1, last):
        at = game.rewound(moves)
        text = commands.of_game(record, moves, at.turn)
        assert text == at.view(at.turn or 0).to_text() == commands.of_game(record, moves, None)
        assert bool(commands.position(text, [])["frame"]["outcome"]) == (moves == last)


def test_a_puzzle_opens_with_its_win_proved():
    puzzle = next(iter(shelves().values()))[0]
    text = commands.of_puzzle(puzzle.id, [puzzle.lead] if puzzle.lead else [])
    best = commands.rank(text, [])["moves"][0]
    assert (best["chance"], best["proven"]) == (1, True)


def test_bots_play_on_from_the_middle_of_a_bout():
    for _, view, rng in some_moments(4):
        text, moves = position_text.write(forgetting(view, rng)), []
        turn = play_on(text, "casual", 1, moves)
        assert set(turn["frame"]["board"]["hand"]) == set(names_in(view.hand))
        assert turn["frame"]["board"]["table"] == view.to_dict()["table"]
        assert turn["frame"]["board"]["out"] == sorted(
            {*range(view.rules.players)} - {*view.in_game}
        )
        while not turn["frame"]["outcome"] and len(moves) < 60:
            assert "hands" not in turn["frame"]["board"]
            choices = turn["frame"]["choices"]
            own = choices and (
                choices["action"] or next(iter(choices["plays"].values()))[0]["move"]
            )
            moves.append(turn["reply"] or own)
            turn = play_on(text, "casual", 1, moves)


def test_playing_on_ends_with_a_result_and_can_be_taken_back():
    text, moves = "trump H; stock 0; hand 6S AH; others 7S", ["attack 6S"]
    turn = play_on(text, "master", 0, moves)
    assert (turn["reply"], turn["undo"]) == ("beat 6S 7S", 0)
    assert play_on(text, "master", 0, [*moves, turn["reply"]])["frame"]["outcome"]["losers"] == [0]


def test_a_fault_reaches_the_page_as_a_key_with_values():
    reply = offline.handle("board.position", json.dumps({"text": f"{LED} 7S", "moves": []}))
    error = json.loads(reply)["error"]
    assert (error["key"], error["values"]) == ("board.fault.card_twice", {"card": "7S"})
