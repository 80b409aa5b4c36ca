from datetime import UTC, datetime
from pathlib import Path

import pytest

from durak.server.seasons.calendar import moment
from durak.server.seasons.file import read_file, read_text
from durak.server.seasons.season import Offer, SeasonError

EXAMPLE = Path(__file__).parents[3] / "examples/season.toml"
TEXT = EXAMPLE.read_text(encoding="utf-8")
STARTS, ZONE = "starts = 2030-12-01", 'time_zone = "Europe/Moscow"'


@pytest.fixture
def read(tmp_path):
    def from_bytes(data):
        (file := tmp_path / "season.toml").write_bytes(data)
        return read_file(file)

    return from_bytes


def test_the_example_means_what_it_says():
    season, secrets, _ = read_file(EXAMPLE)
    assert (season.id, season.name["ru"], season.min_games) == ("winter-cup", "Зимний кубок", 30)
    assert moment(season.starts) == datetime(2030, 11, 30, 21, tzinfo=UTC)
    assert moment(season.ends) == datetime(2031, 2, 28, 21, tzinfo=UTC)
    assert season.offers[1] == Offer("duel", 1, 1, "design", "back/imperial")
    assert season.offers[4] == Offer("duel", 4, 10, "trophy", "laurel")
    assert [offer.kind for offer in season.offers[5:]] == ["voucher", "trophy", "collect"]
    assert secrets[5].vouchers[2] == "EXAMPLE-CODE-3"
    assert "EXAMPLE-CODE" not in repr(season)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_the_file_opens_however_an_editor_saved_it(read, encoding, newline):
    assert read(("\ufeff" + TEXT.replace("\n", newline)).encode(encoding)) == read_file(EXAMPLE)


@pytest.mark.parametrize(
    "data",
    [TEXT.encode("utf-16-le"), TEXT.encode() + b"\x1a", TEXT.replace("\n", "\r\r\n").encode()],
    ids=["no-mark", "end-of-file-mark", "converted-twice"],
)
def test_the_file_opens_after_a_trip_through_windows(read, data):
    assert read(data) == read_file(EXAMPLE)


@pytest.mark.parametrize(
    "start",
    [
        '"2030-12-01"',
        "2030-12-01T00:00:00",
        "2030-12-01 00:00:00",
        '"2030-12-01 00:00"',
        "2030-11-30T21:00:00Z",
        "2030-11-30T16:00:00-05:00",
    ],
)
def test_one_moment_may_be_written_in_many_ways(start):
    assert read_text(TEXT.replace(STARTS, f"starts = {start}")) == read_file(EXAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (ZONE, "", "starts: has no time zone"),
        (ZONE, 'time_zone = "Moscow"', "time_zone: must be a zone"),
        (ZONE, 'time_zone = "Europe"', "time_zone: must be a zone"),
        (ZONE, 'timezone = "UTC"', "timezone: there is no such key: did you mean time_zone?"),
        (
            f"{ZONE}\n{STARTS}",
            'time_zone = "Europe/Berlin"\nstarts = 2030-10-27T02:30:00',
            "starts: the clocks change",
        ),
        (STARTS, "", "starts: this key is missing"),
        (STARTS, 'starts = "01/12/2030"', "starts: must be a date"),
        (STARTS, "starts = 18:00:00", "starts: must be a date"),
        (STARTS, "starts = 2031-03-01", "ends: must be later"),
        ("2031-02-28", "9999-12-31", "ends: must be a date"),
        ('"winter-cup"', '"all"', "id: must be like"),
        ('"winter-cup"', '"2030-12"', "id: must be like"),
        ('ru = "Зимний', 'de = "Зимний', "name.de: there is no such key"),
        ("Winter Cup", r"\u0000", "name.en: holds a control character"),
        ("= 30", "= 0", "min_games: must be a whole number"),
        ("= 30", "= true", "min_games: must be a whole number"),
        ("= 30", "= " + "[" * 5000, "not valid TOML"),
        ("place = 2", "place = 0", "prize[2].place: must be like"),
        ("place = 2", "place = 2\nmin_games = 5", "prize[2].min_games: this belongs above"),
        ('"4-10"', '"10-4"', "prize[4].place: must be like"),
        ('"silver"', '"tin"', "prize[2].trophy: must be one of gold,"),
        ('trophy = "silver"', "", "prize[2]: gives nothing"),
        ('trophy = "silver"', 'title = "A car"', "prize[2].title: a real prize needs"),
        ('trophy = "silver"', 'voucher = "EXAMPLE-CODE-9"', "prize[2].title: this key is missing"),
        ('trophy = "silver"', 'trophy = "EXAMPLE-CODE-9"', "prize[2].trophy: must be one of"),
        ("back/imperial", "back/lattice", "prize[1].design: must be one of"),
        ('"table"', '"tables"', "prize[6].ladder: must be one of duel, table"),
        ('"1-3"', '"1-4"', "prize[5].voucher: needs one code for each place: 4, not 3"),
        ("CODE-3", "CODE-1", "prize[5].voucher: a code appears twice"),
        ('"EXAMPLE-CODE-3"', "12345", "prize[5].voucher: must be text in quotes"),
        ("A book voucher", "EXAMPLE-CODE-1", "prize[5].title: holds a voucher's code"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_mistake_is_reported_with_its_key_and_without_a_voucher(old, new, message):
    assert old in TEXT
    with pytest.raises(SeasonError) as mistake:
        read_text(TEXT.replace(old, new, 1))
    assert str(mistake.value).startswith(message)
    assert "EXAMPLE-CODE" not in str(mistake.value)


@pytest.mark.parametrize(
    ("old", "new", "remedy"),
    [
        (STARTS, "starts = 01.12.2030", ""),
        (STARTS, "starts = 2030-02-30", ""),
        ("place = 2", "place = 2\nplace = 3", ""),
        ('"4-10"', "4-10", ""),
        ('CODE-3"', "CODE-3", ""),
        ("id = ", "id =\u00a0", "retype the special space"),
        ('"silver"', "“silver”", "write straight quotes"),
        ("# A season", "```toml #", "delete the lines with ```"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_what_is_not_toml_is_reported_with_its_line_and_without_a_voucher(old, new, remedy):
    line = (TEXT[: TEXT.index(old)] + new).count("\n") + 1
    expected = rf"^line {line}, column \d+: not valid TOML: {remedy}"
    with pytest.raises(SeasonError, match=expected) as mistake:
        read_text(TEXT.replace(old, new, 1))
    assert "EXAMPLE-CODE" not in str(mistake.value)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (TEXT.encode("cp1251"), "line 5 is not UTF-8"),
        (b"", "id: this key is missing"),
        (b"\0" * 100, "line 1, column 1: not valid TOML"),
        (b"#" * 2**21, "may have 1 MB"),
    ],
    ids=["cp1251", "empty", "binary", "huge"],
)
def test_a_file_that_cannot_be_read_says_why(read, data, message):
    with pytest.raises(SeasonError, match=message):
        read(data)
