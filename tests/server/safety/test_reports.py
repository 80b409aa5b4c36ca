import csv
import io

from durak.server.safety import reports

from ..ranking.club import get, quick_game


def queue(admin, club, *flags):
    text = admin(club.location, "report", "list", *flags, "--csv", "-")
    return list(csv.DictReader(io.StringIO(text, newline="")))


async def test_a_report_waits_in_the_queue_until_it_is_closed(serve, club, admin, tmp_path):
    server = await serve(club.location)
    anna, cheat, vera = [await server.guest(name=name) for name in ("Anna", "Админ", "Vera")]
    game = await quick_game([anna, cheat])
    await cheat.do("report", guest=anna.id)
    for _ in range(2):
        await anna.do("report", guest=cheat.id, reason="cheating", game=game, note="Слишком ловок")
    assert await anna.refusal("report", guest=vera.id, game=game) == "not_found"
    await anna.do("resign")
    await vera.do("report", guest=cheat.id, reason="name", game=game)
    await cheat.do("profile", name="Lamb")

    shown = [(it["name then"], it["reason"], it["note"]) for it in queue(admin, club)]
    assert shown == [
        ("Админ", "cheating", "Слишком ловок"),
        ("Админ", "name", ""),
        ("Anna", "other", ""),
    ]
    assert "Админ" not in str(await get(server, "me/data", vera.token))
    file = tmp_path / "game.json"
    assert cheat.id in admin(club.location, "report", "game", game, file)
    assert game in file.read_text("utf-8")
    assert "File exists" in admin(club.location, "report", "game", game, file, fails=True)

    assert admin(club.location, "report", "close", cheat.id) == "Reports closed: 2\n"
    assert (len(queue(admin, club)), len(queue(admin, club, "--all"))) == (1, 3)
    await vera.do("report", guest=cheat.id, reason="name", game=game)
    assert sorted(it["name then"] for it in queue(admin, club)) == ["Anna", "Lamb"]


async def test_one_guest_cannot_flood_the_queue(serve, small_club):
    server = await serve(small_club.location)
    anna = await server.guest()
    *some, last = [small_club.id(f"guest{n}") for n in range(reports.MOST_A_DAY + 1)]
    for other in some:
        await anna.do("report", guest=other)
    await anna.do("report", guest=some[0])
    assert await anna.refusal("report", guest=last) == "too_many_reports"
    assert await anna.refusal("report", guest=last, note="x" * 501) == "bad_message"
    small_club.sql.run("UPDATE reports SET time = time - 86400000")
    await anna.do("report", guest=last)
