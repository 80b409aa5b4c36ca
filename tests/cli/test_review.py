import json

import pytest

from durak import Game, Rules
from durak.cli import main
from tests.cli.test_replay import BAD

#: Seat 0 wins by leading the ace, and throws that away.
GAME = Game.from_position(Rules(), [["6S", "AH"], ["7S"]], trump="H")
RECORD = GAME.record() | {"moves": ["attack 6S", "beat 6S 7S"]}


@pytest.fixture
def review(tmp_path, capsys):
    def run(content, flags=""):
        if isinstance(content, dict):
            content = json.dumps(content)
        path = tmp_path / "game.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return main(["review", str(path), "--language", "en", *flags.split()]), *capsys.readouterr()

    return run


def test_json_has_each_move_of_the_seat_with_its_index_in_the_record(review):
    def moves(seat):
        status, out, _ = review(RECORD, f"--seat {seat} --json")
        assert status == 0
        return [
            (m["index"], m["move"], m["verdict"], m["better"]) for m in json.loads(out)["moves"]
        ]

    assert moves(0) == [(0, "attack 6S", "blunder", "attack AH")]
    assert moves(1) == [(1, "beat 6S 7S", "best", None)]


def test_the_owners_moves_are_reviewed_in_words(review):
    lines = [" ".join(line.split()) for line in review(RECORD | {"seat": 0})[1].splitlines()]
    assert lines[1:] == [
        "1. 100% ▮▮▮▮▮▮▮▮▮▮ 6♠ Blunder",
        "That lets the defender beat it all with their last card, and go out. You had a forced win."
        " Now your opponent wins by force.",
        "Better: A♥. This wins by force, whatever your opponent does.",
        "The best moves: A♥ 100%; 6♠ 0%",
        "What follows, with others’ moves in brackets: 6♠, (7♠ on 6♠). The game is lost.",
        "",
        "Turning point: 1. After this mistake the chances fell from 100% to 0%.",
        "Accuracy: 2%",
    ]
    russian = review(RECORD, "--seat 0 --language ru")[1]
    assert "Теперь верный выигрыш у соперника.\n      Лучше: Т♥." in russian
    assert "7♠ на 6♠" in review(RECORD, "--seat 1 --language ru")[1]


def test_a_game_with_no_moves_has_nothing_to_grade(review):
    assert review(GAME.record(), "--seat 0")[:2] == (
        0,
        "There was no choice to grade in this game.\n",
    )


@pytest.mark.parametrize(
    ("extra", "flags", "cause"),
    [
        ({}, "", "--seat N"),
        ({}, "--seat 2", "must be a seat"),
        ({}, "--seat -1", "must be a seat"),
        ({}, "--seat first", "--seat"),
        ({"seat": "0"}, "", "must be a seat"),
        ({"seat": [0]}, "", "must be a seat"),
    ],
)
def test_a_bad_seat_gets_one_line(review, extra, flags, cause):
    status, out, err = review(RECORD | extra, flags)
    assert (status != 0, out, err.count("\n")) == (True, "", 1)
    assert cause in err


@pytest.mark.parametrize("cause", ["the file is empty", "cut short", "move 3 is illegal"])
def test_a_bad_record_gets_one_line(review, cause):
    status, out, err = review(BAD[cause], "--seat 0 --json")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


def test_a_missing_file_gets_one_line(capsys):
    assert main(["review", "absent.json", "--seat", "0"]) == 1
    assert capsys.readouterr().err.count("\n") == 1
