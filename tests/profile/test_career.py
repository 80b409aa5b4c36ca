import json
import random

import pytest

from durak import Rules
from durak.profile import Career, Profile, Summary, ranks, scoring
from durak.profile.entry import HistoryEntry
from durak.profile.luck import mean_of, trump_odds
from durak.profile.played import Played
from tests.games import finished, some_rules
from tests.profile.scenes import abandoned, draw, loss, opened, profile_of, scene, win


def lines(report, name):
    return [(line["key"], line["amount"]) for line in report[name]["lines"]]


def report_on(game, points=100):
    return Career(Summary(points=points)).record(game).report


def test_a_win_is_summed_line_by_line():
    moves = "attack 7S, beat 7S 8S, done, attack 6S 6D, take"
    game = scene("8S 6S 6D / 7S 9C 10C", moves, attacker=1, bots="strong")
    report = Career(Summary(experience=50, points=7, streak=2)).record(game).report
    assert lines(report, "experience") == [
        *(("played", 10), ("win", 10), ("beatenOff", 1), ("hung", 10), ("streak", 3))
    ]
    assert lines(report, "points") == [("outplayed", 24)]
    assert (report["experience"]["total"], report["points"]["total"]) == (84, 31)


@pytest.mark.parametrize(
    ("level", "won", "lost"),
    [
        *(("novice", 10, -10), ("casual", 16, -12), ("strong", 24, -13), ("master", 34, -14)),
        *((None, 24, -14), ("greedy", 10, -10)),
    ],
)
def test_points_follow_the_opponent(level, won, lost):
    assert report_on(win(bots=level))["points"]["change"] == won
    assert report_on(loss(bots=level))["points"]["change"] == lost


def test_points_follow_the_place_and_the_number_of_opponents():
    moves = "attack 6S, beat 6S 7S, done, done, attack 8C, beat 8C 9C, done, attack JD, take"
    game = scene("6S / 7S 8C / 9C JD / QD", moves, players=[{"bot": "master"}] * 4)
    changes = [report_on(game | {"seat": seat})["points"]["change"] for seat in range(4)]
    assert changes == [51, 34, 17, -21]


def test_mixed_opponents_get_a_line_each():
    moves = "attack 6S, take, done, attack 9C, take"
    report = report_on(scene("6S / 7D 8D / 9C", moves, bots=["master", "novice"]))
    assert [line["values"]["level"] for line in report["points"]["lines"]] == ["novice", "master"]
    assert lines(report, "points") == [("outplayed", 7), ("outplayed", 23)]


def test_a_team_wins_together_even_for_the_partner_who_went_out_last():
    moves = "attack 6S, take, done, attack 9C, take"
    game = scene("6S / 7D 8D / 9C / JD", moves, rules={"teams": True}, seat=2)
    assert report_on(game | {"players": [{"bot": "casual"}] * 4})["points"]["change"] == 21
    assert report_on(game | {"seat": 3})["result"] == "loss"


def test_going_out_before_the_others_draw_is_a_win():
    moves = "attack 6S, beat 6S 7S, done, attack 8C, beat 8C 9C"
    game = scene("6S / 7S 8C / 9C", moves)
    assert [report_on(game | {"seat": s})["result"] for s in range(3)] == ["win", "draw", "draw"]


def test_points_never_go_below_zero_and_the_lines_say_so():
    assert lines(report_on(loss(), points=5), "points") == [("lost", -12), ("floor", 7)]


@pytest.mark.parametrize(("points", "change"), [(290, 10), (296, 4), (300, 0), (2000, 0)])
def test_novices_lead_only_to_their_ceiling(points, change):
    assert report_on(win(bots="novice"), points)["points"]["change"] == change


def test_abandoning_is_a_loss_that_earns_next_to_nothing():
    profile = profile_of(win(), win())
    report = profile.record(abandoned())
    assert (report["result"], report["streak"], report["streak_ended"]) == ("loss", 0, 2)
    assert (lines(report, "experience"), lines(report, "points")) == (
        [("abandoned", 1)],
        [("lost", -12)],
    )


def test_an_opponent_who_resigns_is_outplayed():
    game = scene("7H / 9C 8D", "", bots=None, resigned=[[1, 0]], online=True)
    assert lines(report_on(game), "points") == [("outplayed", 24)]


@pytest.mark.parametrize("game", [win(assisted=True), draw(assisted=True), draw()])
def test_assisted_wins_and_draws_leave_points_and_streak_alone(game):
    report = profile_of(win(), win()).record(game)
    assert (report["streak"], report["points"]["total"]) == (2, 32)
    assert report["experience"]["change"] >= 10


@pytest.mark.parametrize("lost", [loss, abandoned])
def test_an_assisted_loss_is_a_loss_here_and_in_the_file(lost):
    profile = profile_of(win(), win())
    report = profile.record(lost(assisted=True))
    assert (report["streak"], report["streak_ended"]) == (0, 2)
    assert lines(report, "points") == [("lost", -12)]
    assert opened(profile.export()).career == profile.career


def test_an_assisted_loss_that_the_release_stored_keeps_what_it_earned():
    stored = json.loads(Profile().export()) | {"games": [win(), win(), loss(assisted=True)]}
    profile = opened(json.dumps(stored))
    profile.record(win())
    for summary in (profile.career.summary, opened(profile.export()).career.summary):
        assert (summary.streak, summary.points) == (3, 48)


def test_the_best_streak_outlives_the_current_one():
    summary = profile_of(win(), win(), win(), loss(), win()).career.summary
    assert (summary.streak, summary.best_streak) == (1, 3)


def test_even_three_losses_bring_the_first_promotion_and_it_is_announced_once():
    profile = Profile()
    promotions = [profile.record(loss())["promoted_from"] for _ in range(4)]
    assert promotions == [None, None, "recruit", None]
    assert profile.career.rank.id == "private"


def games_to_the_top(level, win_rate, most):
    chance, career = random.Random(1), Career()
    won, lost = (HistoryEntry.of(Played(game(bots=level))) for game in (win, loss))
    while career.summary.games < most and career.rank.id != "marshal":
        career.summary.count(won if chance.random() < win_rate else lost, career.milestones)
    return career.summary.games, career.rank.id


def test_the_top_takes_several_hundred_games():
    assert 400 < games_to_the_top("master", 1.0, 2000)[0] < games_to_the_top("master", 0.5, 2000)[0]
    assert games_to_the_top("master", 0.5, 1000)[1] == "marshal"


def test_beating_novices_alone_makes_no_officer():
    assert games_to_the_top("novice", 1.0, 2000)[1] == "sergeant_major"


def test_a_rank_survives_lost_points_a_new_formula_and_the_file(monkeypatch):
    profile = profile_of(*(win(bots="master") for _ in range(14)), *(loss() for _ in range(45)))
    held = profile.career.rank.id
    assert profile.career.summary.points == 0
    assert held == "senior_sergeant"

    harder = [rank._replace(experience=100 * rank.experience) for rank in ranks.RANKS]
    monkeypatch.setattr(ranks, "RANKS", harder)
    monkeypatch.setattr(scoring, "FOR_PLAYING", 1)
    assert opened(profile.export()).career.rank.id == held
    without_milestones = json.loads(profile.export()) | {"milestones": {}}
    assert opened(json.dumps(without_milestones)).career.rank.id == "recruit"


def test_a_game_counts_once():
    game = win()
    profile = profile_of(game, game)
    assert profile.career.summary.games == 1
    assert profile.record(game)["experience"] == {"lines": [], "change": 0, "total": 20}


def test_a_clock_set_back_does_not_reorder_the_games():
    profile = profile_of(win(), win(), loss(finished=1000), win(finished=5))
    assert opened(profile.export()).career == profile.career
    assert profile.career.summary.streak == 1


def test_results_are_split_by_variant_table_and_level():
    three = scene(
        "6S / 7D 8D / 9C", "attack 6S, take, done, attack 9C, take", bots=["novice", None]
    )
    sixes = scene("9C 8D / 6S 6C", "attack 6S 6C, take", attacker=1, bots="master")
    summary = profile_of(win(rules={"variant": "perevodnoy"}), draw(), three, sixes).career.summary
    table = {group: list(tally.values()) for group, tally in summary.tallies.items()}
    assert table == {
        # games, wins, draws, losses, epaulettes given and received
        "all": [4, 2, 1, 1, 0, 2],
        "variant:perevodnoy": [1, 1, 0, 0, 0, 0],
        "variant:podkidnoy": [3, 1, 1, 1, 0, 2],
        "players:2": [3, 1, 1, 1, 0, 2],
        "players:3": [1, 1, 0, 0, 0, 0],
        "level:casual": [2, 1, 1, 0, 0, 0],
        "level:person": [1, 1, 0, 0, 0, 0],
        "level:master": [1, 0, 0, 1, 0, 2],
    }


def test_a_summary_does_not_grow_with_the_games():
    summary, entry = Summary(), HistoryEntry.of(Played(win()))
    for _ in range(3000):
        summary.count(entry, {})
    assert len(json.dumps(vars(summary))) < 8000
    assert [games for games, *_ in summary.samples] == list(range(64, 3000, 64))


@pytest.mark.parametrize(
    ("deck", "dealer", "mean"), [(36, False, 48 / 35), (36, True, 75 / 35), (52, False, 72 / 51)]
)
def test_expected_trumps_allow_for_the_shown_one(deck, dealer, mean):
    assert sum(trump_odds(deck, dealer)) == pytest.approx(1)
    assert mean_of(trump_odds(deck, dealer)) == pytest.approx(mean)


def dealt_game(rules, seed, seat):
    return finished(rules, seed).record() | {"id": str(seed), "seat": seat, "finished": seed}


def test_the_dealer_of_a_whole_deck_is_expected_to_hold_the_shown_trump():
    deals = [report_on(dealt_game(Rules(players=6), 1, seat))["deal"] for seat in range(6)]
    assert sum(deal["trumps"] for deal in deals) == 9
    assert sum(deal["expected"] for deal in deals) == pytest.approx(9)


def test_counting_game_by_game_agrees_with_counting_afresh_under_any_rules():
    profile = Profile()
    for seed, rules in enumerate(some_rules(150)):
        before = profile.career.summary.experience
        report = profile.record(dealt_game(rules, seed, seed % rules.players))
        assert report["experience"]["total"] > before
        assert report["points"]["total"] >= 0
        assert report["points"]["change"] <= 0 or report["result"] == "win"
        assert report["points"]["change"] >= 0 or report["result"] == "loss"
    assert opened(profile.export()).career == profile.career
