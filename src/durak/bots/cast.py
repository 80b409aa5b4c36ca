"""The cast: the faces that bots wear, each always at one level."""

from typing import Annotated, NamedTuple, TypeAlias

from . import Bot, BotLevel, create, manners

#: Spelt out, since the page's type is read from this source.
FACES = (
    "sonya", "ivan", "olga", "misha", "nina", "grisha",
    "tanya", "boris", "pavel", "lida", "vera", "fyodor",
)  # fmt: skip
CastFace: TypeAlias = Annotated[str, FACES]


class Character(NamedTuple):
    #: Its avatar. The page has its name, its story and its remarks in every language.
    face: CastFace
    level: BotLevel
    #: How long it thinks, against an ordinary player.
    tempo: float


_CAST: dict[Character, manners.Manner] = {
    Character("sonya", "novice", 0.9): manners.leads_pairs,
    Character("ivan", "novice", 0.8): manners.leads_trumps,
    Character("olga", "novice", 1.0): manners.spares_the_defender,
    Character("misha", "casual", 1.1): manners.leads_pictures,
    Character("nina", "casual", 1.2): manners.hoards_trumps,
    Character("grisha", "casual", 0.8): manners.loves_to_transfer,
    Character("tanya", "strong", 0.85): manners.piles_on,
    Character("boris", "strong", 1.0): manners.never_takes,
    Character("pavel", "strong", 1.15): manners.matches_ranks,
    Character("lida", "master", 1.1): manners.keeps_queens,
    Character("vera", "master", 0.9): manners.presses_a_suit,
    Character("fyodor", "master", 1.2): manners.hunts_epaulettes,
}

#: In the order of the ladder, from its foot.
CAST = tuple(_CAST)
CHARACTERS = {character.face: character for character in CAST}

#: Fairy-tale figures, who fill a table that needs more bots of a level than the cast has. They
#: play the plain level, say nothing and keep no score.
EXTRAS = {
    "novice": ("hare", "kolobok", "rooster"),
    "casual": ("hedgehog", "frog", "bear"),
    "strong": ("wolf", "cat", "snowmaiden"),
    "master": ("owl", "bogatyr", "tsar"),
}


def faces_of(level: str) -> list[str]:
    return [character.face for character in CAST if character.level == level]


def character_of(face: str, level: str | None) -> Character | None:
    """None for a person, an extra, or a face at another level, as release 1 could seat it."""
    character = CHARACTERS.get(face)
    return character if character and character.level == level else None


def manner_of(face: str) -> manners.Manner:
    return _CAST[CHARACTERS[face]]


def bot_for(face: str, level: str, seed: int | None = None) -> Bot:
    """A bot of this level, with its manner if it is a character."""
    if character_of(face, level):
        return manners.ManneredBot(level, manner_of(face), seed)
    return create(level, seed)
