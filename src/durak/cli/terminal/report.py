"""The career in lines: where the player stands, and what a game has brought."""

from ...bots.cast import CAST
from ...profile import Career
from ...profile.career import DealReport, Report, ScoreSum
from ...profile.facts.fact import FactDict
from ...profile.ranks import RANKS
from ...profile.rivals import Meeting
from .icu import format_number
from .screen import Screen
from .words import Words


def standing(words: Words, career: Career) -> str:
    summary = career.summary
    wins = summary.tally()["win"]
    parts = [
        words(f"ranks.{career.rank.id}"),
        words("terminal.games", games=summary.games, wins=wins),
    ]
    if summary.streak:
        parts.append(words("career.streak.label", count=summary.streak))
    return " · ".join(parts)


def next_rank(words: Words, career: Career) -> str:
    if career.rank == RANKS[-1]:
        return words("career.top")
    rank = RANKS[RANKS.index(career.rank) + 1]
    experience = max(0, rank.experience - career.summary.experience)
    points = max(0, rank.points - career.summary.points)
    both = experience > 0 and points > 0
    key = "career.next.needs" if experience or points else "career.next.ready"
    needs = words(key, experience=experience, points=points, both=both)
    return f"{words('career.next', rank=words(f'ranks.{rank.id}'))} · {needs}"


def show_gains(screen: Screen, report: Report, career: Career) -> None:
    words = screen.words
    if report["experience"]["lines"]:
        _show_sum(screen, "career.experience", report["experience"])
        _show_sum(screen, "career.points", report["points"])
    else:
        screen.say(words("career.countedElsewhere"))
    screen.say()
    if report["promoted_from"]:
        rank = words(f"ranks.{report['rank']}")
        screen.say(f"{words('career.promoted')}: {rank}!", "bold yellow")
    for earned in report["achievements"]:
        name, task = words(f"achievements.{earned}"), words(f"achievements.{earned}.task")
        screen.say(f"{words('career.achievement.new')}: {name} · {task}", "yellow")
    _show_rivals(screen, report.get("rivals", []), career.summary.rung)
    if report["streak_ended"] > 1:
        screen.say(words("career.streak.ended", count=report["streak_ended"]))
    record = f" · {words('career.streak.record')}" if report["streak_is_record"] else ""
    screen.say(standing(words, career) + record)
    screen.say(next_rank(words, career), "dim")


def _show_rivals(screen: Screen, met: list[Meeting], rung: int) -> None:
    words = screen.words
    scores = [f"{words('avatars.' + each['face'])} {words('cast.score', **each)}" for each in met]
    if scores:
        screen.say(f"{words('cast.lifetime')}: {', '.join(scores)}")
    if any(each["climbed"] for each in met):
        above = [words("cast.next", name=words(f"avatars.{each.face}")) for each in CAST[rung:]]
        ahead = above[0] if above else words("cast.ladder.done")
        screen.say(f"{words('cast.climbed', rung=rung, rungs=len(CAST))} · {ahead}", "yellow")


def fun_fact(words: Words, fact: FactDict) -> str:
    text = words.about_cards(f"facts.{fact['kind']}", fact["values"])
    return f"{words('facts.title')}: {text} {words.cards(fact['cards'])}".rstrip()


def fair_deal(words: Words, deal: DealReport) -> str:
    answer = f"{words('fairness.question')} {words('fairness.answer', verdict=deal['verdict'])}."
    if deal["trumps"] is None:
        return answer
    expected = format_number(round(deal["expected"], 2), words.language)
    return f"{answer} {words('fairness.trumps', count=deal['trumps'], expected=expected)}"


def _show_sum(screen: Screen, key: str, gained: ScoreSum) -> None:
    words = screen.words
    total = format_number(gained["total"], words.language)
    screen.say(f"{words(key)}: {total} ({_signed(gained['change'])})", "bold")
    for line in gained["lines"]:
        reason = words(f"career.line.{line['key']}", **line["values"])
        screen.say(f"{_signed(line['amount']):>5}  {reason}")


def _signed(amount: int) -> str:
    return f"{amount:+}" if amount else "0"
