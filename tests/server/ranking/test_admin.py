import csv
import io

import pytest

from durak.server import feedback
from durak.server.store import connect, guests

from .club import CUP, VOUCHERS, ask, get

LETTER = {"id": "0123456789abcdef", "text": "Больше козырей!", "language": "ru"}


def table_of(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


def test_a_season_from_its_file_to_the_delivery_of_its_prizes(club, admin, tmp_path):
    printed = []

    def run(*arguments, **options):
        printed.append(admin(club.location, *arguments, **options))
        return printed[-1]

    file = tmp_path / "cup.toml"
    file.write_text(CUP.replace('"gold"', '"tin"'))
    before = club.contents()
    assert "cup.toml: prize[1].trophy: must be" in run("season", "load", file, fails=True)
    assert club.contents() == before
    file.write_text(CUP)
    printed.append(admin(None, "season", "check", file))
    assert "games count from now on" in run("season", "load", file)

    club.round_robin("anna", "boris", "vera", "gleb")
    club.play("anna", "gleb", left=True)
    club.run_out()
    assert {row["season"]: row["phase"] for row in table_of(run("season", "list", "--csv", "-"))}[
        "cup"
    ] == "review"
    leader = table_of(run("season", "standings", "cup", "--csv", "-"))[0]
    assert leader.items() >= {"name": "anna", "games": "4", "rivals": "3", "walkovers": "1"}.items()
    assert int(leader["from_newcomers"]) == int(leader["rating"]) - 1500

    run("season", "disqualify", "cup", club.id("anna"), "--reason", "two accounts")
    assert f"Disqualified: {club.id('anna')} two accounts" in run("season", "standings", "cup")
    assert "Real prizes released: 3." in run("season", "release", "cup")
    claim = club.prizes("gleb")[0]["claim"]
    assert "A samovar" in run("prize", "deliver", f"{claim[:5]}-{claim[5:]}".lower())
    assert "delivered already" in run("prize", "deliver", claim, fails=True)
    assert [
        (row["name"], row["state"]) for row in table_of(run("prize", "list", "--csv", "-"))
    ] == [
        ("boris", "unseen"),
        ("vera", "unseen"),
        ("gleb", "delivered"),
    ]
    assert "gold" in run("prize", "list", "--all", "--season", "cup")
    assert not any(voucher in "".join(printed) for voucher in VOUCHERS)


async def test_a_running_server_follows_a_renaming_and_a_ban(serve, location, admin):
    server = await serve(location)
    peer = await server.guest(name="Пётр Грубиян")
    assert peer.id in admin(location, "guest", "find", "ПЕТР")
    admin(location, "guest", "rename", peer.id, "  Player  One ")
    assert (await peer.next("guest"))["guest"]["name"] == "Player One"
    admin(location, "guest", "ban", peer.id)
    await peer.hung_up()
    assert peer.last("error")["code"] == "banned"
    assert peer.id in admin(location, "guest", "find", "--banned")
    assert (await ask(server, f"players/{peer.id}")).status_code == 404
    admin(location, "guest", "unban", peer.id)
    assert peer.id not in admin(location, "guest", "find", "--banned")
    assert (await get(server, f"players/{peer.id}"))["player"]["name"] == "Player One"


def test_a_name_in_any_script_is_printed_as_it_is(small_club, admin):
    name = "علی\u200cرضا \U0001fa77"
    admin(small_club.location, "guest", "rename", small_club.id("anna"), name)
    assert name in admin(small_club.location, "guest", "find")


def test_a_group_given_no_command_lists_them(admin):
    assert "backup, feedback, guest, move, prize, report, restore, season" in admin(
        None, fails=True
    )
    assert "deliver, list: see `durak admin prize --help`" in admin(None, "prize", fails=True)


def test_bad_arguments_end_with_one_line(small_club, admin, tmp_path):
    anna = small_club.id("anna")
    for message, arguments in {
        "no guest has the id": ("guest", "ban", "anna"),
        "not valid text": ("guest", "ban", "\udcff"),
        "1 to 24 characters": ("guest", "rename", anna, "x" * 25),
        "there is no season 'cup'": ("season", "standings", "cup"),
        "cannot be read": ("season", "load", tmp_path),
        "no real prize has the claim": ("prize", "deliver", "X"),
        "cannot write": ("feedback", "--csv", tmp_path / "no/such.csv"),
        "is a database": ("feedback", "--csv", small_club.location),
        "--to must be a URL": ("move", "--to", "somewhere"),
    }.items():
        assert message in admin(small_club.location, *arguments, fails=True)


@pytest.mark.parametrize(
    "command",
    ["season list", "prize list", "guest find", "feedback", "backup b", "move --to sqlite:///m"],
)
def test_no_command_makes_a_database_in_a_wrong_folder(admin, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    for folder in (".", "typo"):
        error = admin(None, *command.split(), "--data", folder, fails=True)
        assert "no server has kept its data there" in error
    assert list(tmp_path.iterdir()) == []


def test_nor_in_a_wrong_postgresql_database(admin, postgres):
    location = postgres.new_database()
    for _ in range(2):
        assert "no server has kept" in admin(location, "season", "list", fails=True)


async def test_feedback_is_stored_once_with_or_without_a_guest(serve, location, admin):
    server = await serve(location)
    peer = await server.guest(name="Anna")
    other = {"id": "f" * 32, "text": " nameless\0 "}
    for letter, token in ((LETTER, peer.token), (LETTER, peer.token), (other, "a stale token")):
        assert (await ask(server, "feedback", token, "POST", json=letter)).status_code == 200
    rows = table_of(admin(location, "feedback", "--csv", "-"))
    assert [(row["name"], row["text"]) for row in rows] == [
        ("Anna", LETTER["text"]),
        ("", "nameless"),
    ]
    assert admin(location, "feedback", "--since", "2999-01-01") == "(none)\n"
    assert "a day such as 2027-01-31" in admin(location, "feedback", "--since", "May", fails=True)


async def test_feedback_has_limits(server):
    async def status(**changes):
        return (await ask(server, "feedback", method="POST", json=LETTER | changes)).status_code

    assert await status(text="🃏" * feedback.LONGEST_TEXT) == 200
    assert await status(text="x" * (feedback.LONGEST_TEXT + 1)) == 400
    assert [await status(text=" \n"), await status(id="1"), await status(language="\0")] == [
        400
    ] * 3


def test_players_text_stays_text_in_a_spreadsheet(small_club, admin, tmp_path):
    expected = {
        "=1+1": "'=1+1",
        "+7 900 1234567": "'+7 900 1234567",
        "-2": "'-2",
        "@SUM(A1)": "'@SUM(A1)",
        "＝1": "'＝1",
        "007": "'007",
        "1e5": "'1e5",
        "1/2": "'1/2",
        "May 9": "'May 9",
        "TRUE": "'TRUE",
        "a;=1+1": "a;'=1+1",
        'so, "this"\n=1': 'so, "this"\n\'=1',
        "Маша 2": "Маша 2",
    }
    for number, text in enumerate(expected):
        feedback.receive(small_club.sql, feedback.Letter(f"{number:016}", text), None)
    admin(small_club.location, "feedback", "--csv", file := tmp_path / "out.csv")
    assert file.read_bytes().startswith(b"\xef\xbb\xbf")
    assert [row["text"] for row in table_of(file.read_bytes().decode())] == list(expected.values())


def test_players_text_cannot_steer_a_terminal(sqlite_file, admin):
    text = "[red]x\x1b[2J\x9b\r\x08\u202e\n2030-01-01 00:00 UTC  forged"
    with connect(sqlite_file) as sql:
        feedback.receive(sql, feedback.Letter("0" * 16, text), guests.create(sql, "t", text).id)
    heading, *lines = admin(sqlite_file, "feedback").splitlines()
    assert lines == [r"  | [red]x\x1b[2J\x9b\r\x08\u202e", "  | 2030-01-01 00:00 UTC  forged"]
    assert heading.isprintable()
    _, row = admin(sqlite_file, "guest", "find").splitlines()
    assert row.isprintable()
