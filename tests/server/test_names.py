import pytest

from durak.server.errors import Refused
from durak.server.names import clean_name

FAMILY = "👩\u200d👩\u200d👧\u200d👦"
ORDINARY = {
    "a recent emoji": "\U0001fa77",
    "an emoji still to come": "\U0001fc00",
    "persian": "علی\u200cرضا",
    "kurdish": "هه\u200cژار ئه\u200c",
    "arabic with vowels": "مُحَمَّد",
    "hebrew with vowels": "שִׁמְעוֹן",
    "hindi": "लक्ष्मी क्\u200dष",
    "bengali": "র\u200d্যাব",
    "sinhala": "ශ්\u200dරී",
    "malayalam": "മോഹന്\u200d",
    "thai": "น้ำผึ้ง",
    "burmese": "ကျော်မြှို့",
    "tibetan": "བསྒྲུབས",
    "mongolian": "ᠬᠠᠷ\u180eᠠ ᠭ\u180b",
    "vietnamese": "Nguyễn",
    "yoruba": "Ọ\u0300ṣun",
    "a stressed vowel": "Ива\u0301н",
    "japanese": "葛\U000e0100城",
    "korean": "김민준",
    "a heart": "❤\ufe0f",
    "a keycap": "7\ufe0f\u20e3",
    "a rainbow flag": "🏳\ufe0f\u200d🌈",
    "scotland": "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    "the longest emoji": "👩🏻\u200d❤\ufe0f\u200d💋\u200d👨🏿",
    "24 letters": "x" * 24,
    "24 families": FAMILY * 24,
    "24 flags": "🇰🇿" * 24,
}


@pytest.mark.parametrize("name", ORDINARY.values(), ids=ORDINARY)
def test_an_ordinary_name_is_kept(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Иван \n Петров ", "Иван Петров"),
        ("И\u0306ван", "Йван"),
        ("И\u200b\u0306ван", "Йван"),
        ("a\u202eb\x00c\u200b\ud83d", "abc"),
        ("A\u200cn\u200dn\ufe0fa\u034f\U000e0061 \u3164", "Anna"),
        ("علی\u200c\u200c\u200dرضا", "علی\u200cرضا"),
        ("❤\ufe0f\ufe0e\u200d", "❤\ufe0f"),
        ("\u0301Anna \u0301K", "Anna K"),
        ("q" + "".join(map(chr, range(0x350, 0x353))) * 30, "q\u0350\u0351"),
        ("q\u0350\u200b\u0351\u200d\u0352", "q\u0350\u0351"),
        ("ก" + "\u0e49" * 20, "ก\u0e49"),
        ("ب\u0350\u0351\u0352", "ب\u0350\u0351"),
    ],
    ids=ascii,
)
def test_what_hides_in_a_name_or_spills_out_of_its_line_is_dropped(typed, name):
    assert clean_name(typed) == name == clean_name(name)


@pytest.mark.parametrize(
    "typed",
    [
        *("", " \t", "\u200b", "\u3164", "\u2800", "\u200d", "\u0301", "\ufe0f", "\U0001d159"),
        *("\u0378", "x" * 25, FAMILY * 25, "\u200d".join("👩" * 20), "x" * 60_000),
    ],
    ids=lambda typed: ascii(typed)[:20],
)
def test_a_name_that_shows_nothing_or_too_much_is_refused(typed):
    with pytest.raises(Refused, match="1 to 24 characters"):
        clean_name(typed)


async def test_the_longest_name_comes_back_from_the_database_whole(serve, location):
    server, name = await serve(location), ORDINARY["the longest emoji"] * 23 + "\U0001fa77"
    token = (await server.guest(name=name)).token
    assert (await (await server.connect()).do("hello", token=token))["guest"]["name"] == name
