"""The operator's tournaments, from their file to their prizes."""

import csv
import io
from datetime import UTC, datetime
from pathlib import Path

import pytest

from durak.cli import main
from durak.server.seasons.calendar import milliseconds
from durak.server.seasons.season import SeasonError
from durak.server.tournaments.file import read_text
from durak.server.web.standings import keep_seasons

from ..ranking.club import url_of
from .cups import Cup

ROOT = Path(__file__).parents[3]
WEEKLY = (ROOT / "examples/tournament.toml").read_text(encoding="utf-8").replace("2030", "2130")


@pytest.fixture
def admin(capsys, location, tmp_path):
    def run(*arguments, file=None, fails=False):
        if file:
            (path := tmp_path / "cup.toml").write_text(file, encoding="utf-8")
            arguments += (str(path),)
        status = main(["admin", *arguments, "--database", url_of(location)])
        out, error = capsys.readouterr()
        assert (status != 0, error.count("\n")) == (fails, int(fails)), error
        assert "-CODE" not in out + error
        return error if fails else out

    return run


async def coming(server, peer):
    listed = (await peer.do("tournaments"))["tournaments"]
    [code] = [each["code"] for each in listed if each["phase"] == "open"]
    return Cup(server, peer, code, [])


async def its_time_comes(cup):
    def move(sql):
        sql.run("UPDATE tournaments SET starts = ? WHERE code = ?", sql.now(), cup.code)
        sql.run("UPDATE schedules SET planned = 0")

    await cup.server.node.database.write(move)
    await cup.skip(0)


async def test_a_weekly_tournament_gives_its_prizes_and_opens_the_next(
    serve, location, admin, http
):
    server = await serve(location)
    ann, bob, cat, absent = everyone = await server.guests(4)
    schedule = WEEKLY.replace("rounds = 5", "rounds = 1").replace("players = 2", "players = 3")
    assert "is open for entry" in admin("tournament", "load", file=schedule)
    cup = await coming(server, ann)
    for peer in everyone:
        await cup.enter(peer)
    await absent.do("withdraw", code=cup.code)
    assert cup.code in admin("tournament", "load", file=schedule.replace("Friday Cup", "Cup"))
    page = await cup.page()
    assert (page["name"]["en"], page["entrants"], len(page["prizes"])) == ("Cup", 3, 4)
    assert await ann.refusal("begin", code=cup.code) == "not_organiser"
    program = await server.guest(bot=True)
    assert await program.refusal("enter", code=cup.code) == "people_only"

    async def get(peer, path):
        headers = {"authorization": f"Bearer {peer.token}"}
        return (await http.get(f"{server.url}/api/v1/{path}", headers=headers)).json()

    async def vouchers(peer):
        won = (await get(peer, "me/prizes"))["prizes"]
        return [prize["voucher"] for prize in won if prize["kind"] == "voucher"]

    await its_time_comes(cup)
    await cup.round()
    await keep_seasons(server.node)
    assert (await ann.next("prize"))["season"] == cup.code
    [trophy] = (await get(bob, f"players/{ann.id}"))["trophies"]
    assert (trophy["item"], trophy["season"]["tournament"]) == ("gold", True)
    assert await vouchers(ann) == [None]
    assert cup.code not in str(await get(ann, "seasons")) + admin("season", "list")

    admin("season", "disqualify", cup.code, ann.id)
    rows = list(
        csv.DictReader(io.StringIO(admin("tournament", "standings", cup.code, "--csv", "-")))
    )
    # An id that happens to look like a number is marked as text.
    ids = [row["ID"].removeprefix("'") for row in rows]
    assert (ids[-1], rows[-1]["Note"]) == (ann.id, "taken out")
    admin("season", "release", cup.code)
    heir, last = sorted((bob, cat), key=lambda peer: peer.id != ids[0])
    assert [await vouchers(peer) for peer in (ann, heir, last)] == [[], ["FIRST-CODE"], []]

    def offered(sql):
        return sql.column("SELECT voucher FROM prizes WHERE guest IS NULL AND voucher IS NOT NULL")

    following = await coming(server, ann)
    assert await server.node.database.read(offered) == ["SECOND-CODE"]
    copy = schedule.replace('"friday"', '"monday"')
    assert "code 1 is a prize of friday too" in admin("tournament", "load", file=copy, fails=True)
    admin("tournament", "cancel", "friday")
    assert await server.node.database.read(offered) == []
    assert (await following.page())["phase"] == "finished"
    assert following.code in admin("tournament", "list")
    assert "no schedule" in admin("tournament", "cancel", "friday", fails=True)
    assert "no tournament" in admin("tournament", "end", "NOSUCH", fails=True)


@pytest.mark.parametrize(
    ("every", "first", "following"),
    [
        ("hour", "2031-03-28T20:00", "2031-03-28T20:00"),
        ("day", "2031-03-29T20:00", "2031-03-30T18:00"),
        ("week", "2031-03-28T20:00", "2031-04-04T18:00"),
        ("month", "2031-03-07T20:00", "2031-04-04T18:00"),
        ("month", "2031-01-31T20:00", "2031-02-28T19:00"),
    ],
)
def test_later_starts_follow_the_local_clock_and_the_weekday(every, first, following):
    text = (
        f'id="a"\nname="A"\ntime_zone="Europe/Berlin"\nrounds=1\nstarts={first}:00\nevery="{every}"'
    )
    schedule = read_text(text)
    expected = milliseconds(datetime.fromisoformat(following).replace(tzinfo=UTC))
    assert schedule.start_after(schedule.starts) == expected
    last = read_text(f"{text}\nuntil={first}:01")
    assert (last.start_after(0), last.start_after(last.starts)) == (last.starts, None)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("rounds = 5", "", "rounds: give either rounds, or minutes"),
        ("rounds = 5", "rounds = 0", "rounds: must be a whole number from 1 to 30"),
        ('"week"', '"weekly"', "every: must be one of"),
        ("T20:00:00", "", "starts: needs the time of day too"),
        ('time_zone = "Europe/Moscow"', "", "time_zone: is needed with every"),
        ("players = 2", "players = 9", "rules: players"),
        ("players = 2", "clock = 20", "rules.clock: this belongs above"),
        ("place = 1\ntitle", 'place = "1-2"\ntitle', "2 at a time, and there are 3"),
        ('place = "2-3"', 'place = 2\nladder = "duel"', "ladder: a tournament has one"),
    ],
)
def test_a_mistake_in_a_file_names_its_key(old, new, cause):
    with pytest.raises(SeasonError, match=cause):
        read_text(WEEKLY.replace(old, new))
