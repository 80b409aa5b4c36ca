"""Pairing and scoring, with no server."""

from collections import Counter

import pytest

from durak import Rules
from durak.match import Outcome
from durak.server.tournaments import pairing, scoring
from durak.server.tournaments.pairing import Meetings
from durak.server.tournaments.scoring import POINT, Pairing, Tally

from .simulation import simulate

SINGLES = [Rules(players=size, deck=52) for size in range(2, 8)]
TEAMS = [Rules(players=size, teams=True) for size in (4, 6)]


def duel(number, winner, loser):
    code = f"{number}{winner}"
    return [
        Pairing(number, winner, code, 1, 0, "won", POINT),
        Pairing(number, loser, code, 1, 1, "lost", 0),
    ]


def ranked(pairings, lots="abcdef", gone=()):
    lots = {guest: lot for lot, guest in enumerate(lots)}
    return {t.guest: t for t in scoring.standings(lots, pairings, set(gone), teams=False)}


@pytest.mark.parametrize("rules", SINGLES + TEAMS)
def test_every_field_fits_playable_and_even_tables(rules):
    for players in range(4 if rules.teams else 2, 501):
        sizes = pairing.table_sizes(players, rules)
        for size in set(sizes):
            assert Rules(players=size, deck=52, teams=rules.teams).players <= rules.players
        assert max(sizes) - min(sizes) <= (2 if rules.teams else 1)
        most_byes = {4: 3, 6: 1}[rules.players] if rules.teams else int(rules.players == 2)
        assert 0 <= players - sum(sizes) <= most_byes


@pytest.mark.parametrize("rules", SINGLES + TEAMS)
def test_each_round_has_everyone_once_and_byes_go_round(rules):
    for entrants in (*range(4 if rules.teams else 3, 12), 17):
        played = simulate(entrants, rules, rounds=7, seed=entrants)
        assert set(Counter((p.round, p.guest) for p in played.pairings).values()) == {1}
        assert len(played.pairings) == 7 * entrants
        byes = [tally.byes for tally in played.standings]
        assert max(byes) - min(byes) <= 1


@pytest.mark.parametrize(
    ("entrants", "size", "rounds"),
    [(3, 2, 3), (4, 2, 3), (5, 2, 3), (6, 2, 3), (9, 2, 5), (16, 2, 7), (16, 4, 2), (60, 4, 5)],
)
def test_nobody_meets_twice(entrants, size, rounds):
    assert [simulate(entrants, Rules(players=size), rounds, s).repeats for s in range(5)] == [0] * 5


@pytest.mark.parametrize(("entrants", "rounds"), [(5, 5), (6, 5), (7, 7), (8, 7)])
def test_a_family_can_play_all_against_all(entrants, rounds):
    for seed in range(15):
        assert simulate(entrants, Rules(), rounds, seed).repeats == 0


def test_five_hundred_meet_their_equals_and_the_strong_rise():
    played = simulate(500, Rules(), rounds=9, seed=1)
    assert played.repeats == 0
    assert sum(played.gaps) / len(played.gaps) < 0.05
    strengths = [played.strength[tally.guest] for tally in played.standings]
    assert sum(strengths[:50]) / 50 > 0.5 > -0.5 > sum(strengths[-50:]) / 50


def test_repeats_that_must_be_are_spread():
    assert set(simulate(4, Rules(), rounds=9, seed=0).meetings) == {3}
    assert max(simulate(8, Rules(players=4), rounds=7, seed=0).meetings) <= 4


def test_the_bye_goes_to_the_lowest_who_has_played_and_not_to_a_latecomer():
    standings = ranked(duel(1, "a", "b") + duel(1, "c", "d"), "abcde")
    paired = pairing.pair_round(list(standings.values()), Meetings([]), Rules())
    assert paired == ([["a", "c"], ["b", "e"]], ["d"])


def test_a_bye_alone_does_not_win_a_tournament():
    assert (
        "".join(ranked([Pairing(1, "a", None, result="bye"), *duel(1, "b", "c")], "abc")) == "bac"
    )


def test_an_arena_seats_the_longest_waiting_and_holds_a_rematch_back():
    met = Meetings(duel(1, "a", "b"))

    def seated(waited, *, patient):
        waiting = [Tally(guest, 0) for guest in waited]
        return pairing.pair_arena(waiting, waited, met, Rules(), patient=patient)

    assert seated({"a": 1, "b": 0, "c": 9}, patient=True) == [["a", "c"]]
    assert seated({"a": 0, "b": 0}, patient=True) == []
    assert seated({"a": 0, "b": 0}, patient=False) == [["a", "b"]]


@pytest.mark.parametrize(
    ("places", "resigned", "absent", "points"),
    [
        ([[1], [0]], [], [], [0, 1]),
        ([[0, 1]], [], [], [0.5, 0.5]),
        ([[2], [0], [3], [1]], [], [], [0.67, 0, 1, 0.33]),
        ([[0], [1, 2]], [], [], [1, 0.25, 0.25]),
        ([[0], [2], [1]], [1, 2], [], [1, 0, 0]),
        ([[1], [0]], [0], [0, 1], [0, 0]),
        ([[0], [1], [2]], [], [0], [0, 1, 0.5]),
    ],
)
def test_a_game_is_worth_the_share_of_the_others_behind(places, resigned, absent, points):
    outcome = Outcome((), (), (), places, resigned, None)
    scores = scoring.score_game(outcome, set(absent), teams=False)
    assert [scoring.points(score) for _, score in scores] == points


@pytest.mark.parametrize("seats", range(2, 8))
def test_no_average_of_scores_is_rounded(seats):
    for together in range(1, seats + 1):
        places = [list(range(together)), *([seat] for seat in range(together, seats))]
        scores = scoring.score_game(Outcome((), (), (), places, (), None), set(), teams=False)
        assert sum(score for _, score in scores) == seats * POINT / 2
        assert {score % opponents for _, score in scores for opponents in range(1, 7)} == {0}


def test_a_team_wins_together_except_for_whoever_was_not_there():
    outcome = Outcome((), (), (), [[0], [1], [2], [3]], (), None, ("won", "lost", "won", "lost"))
    scores = scoring.score_game(outcome, {2}, teams=True)
    assert scores == [("won", POINT), ("lost", 0), ("absent", 0), ("lost", 0)]


def test_ties_are_broken_by_opposition_then_wins_then_lot():
    games = duel(1, "d", "a") + duel(1, "b", "c") + duel(2, "d", "b") + duel(2, "a", "c")
    table = ranked([*games, *duel(3, "e", "f")])
    assert "".join(table) == "dabecf"
    assert [table[guest].opposition / POINT for guest in "dabe"] == [2, 2, 2, 0]
    reasons = [table[one].tie_break_over(table[other]) for one, other in ("da", "ab", "be")]
    assert reasons == [None, "lot", "opposition"]
    assert Tally("a", 1, wins=1).tie_break_over(Tally("b", 0)) == "wins"
    assert Tally("a", 1, wins=1).order() < Tally("b", 0).order()


def test_a_bye_is_worth_nothing_to_someone_who_is_not_there():
    bye = Pairing(1, "a", None, result="bye")
    won, lost = duel(2, "b", "a")
    assert ranked([bye])["a"].score == ranked([bye, won, lost])["a"].score == POINT
    assert ranked([bye], gone="a")["a"].score == 0
    assert ranked([bye, won, lost._replace(result="absent")])["a"].score == 0
