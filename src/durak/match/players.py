"""Who sits at a table."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NotRequired, Self, TypedDict

from ..bots import LEVELS
from ..bots.cast import CHARACTERS, EXTRAS, faces_of

#: The page draws each of these faces, and has a name for it in every language.
BOT_AVATARS = (*CHARACTERS, *(face for faces in EXTRAS.values() for face in faces))

#: These go before a name, since a narrow seat cuts a name's end off.
NAMESAKE_NUMBERS = "①②③④⑤⑥⑦"


class PlayerDict(TypedDict):
    #: What a person calls themselves. Empty for a bot, which goes by its avatar's name.
    name: str
    avatar: str
    #: A bot's level, or None for a person.
    bot: str | None
    #: Only for somebody's own program, which plays online as a person does.
    program: NotRequired[bool]


@dataclass(frozen=True, slots=True)
class Player:
    #: Empty for a bot, which goes by its avatar's name.
    name: str = ""
    avatar: str = ""
    #: A bot's level, or None for a person.
    bot: str | None = None
    #: Somebody's own program, which plays online as a person does.
    program: bool = field(default=False, kw_only=True)

    def to_dict(self) -> PlayerDict:
        player = PlayerDict(name=self.name, avatar=self.avatar, bot=self.bot)
        return player | {"program": True} if self.program else player

    @classmethod
    def from_dict(cls, data: object) -> Self:
        if isinstance(data, dict):
            name, avatar, bot = data.get("name", ""), data.get("avatar", ""), data.get("bot")
            if isinstance(name, str) and isinstance(avatar, str) and isinstance(bot, str | None):
                return cls(name, avatar, bot, program=data.get("program") is True)
        raise ValueError('a player must be an object whose "name", "avatar" and "bot" are text')


def seat_bots(
    levels: Sequence[str], taken: Collection[str] = (), faces: Sequence[str | None] = ()
) -> list[Player]:
    """A bot for each of `levels`. A seat that `faces` gives to a character has that one's level.

    The others get characters of their level by lot, and then its extras. Faces that people at the
    table have `taken` come last.
    """
    chosen = [face for face in faces if face is not None]
    if len(faces) > len(levels):
        raise ValueError(f"{len(faces)} faces were given for {len(levels)} seats")
    for name in chosen:
        if name not in CHARACTERS or chosen.count(name) > 1:
            raise ValueError(f"cannot seat {name!r}: choose once each from {', '.join(CHARACTERS)}")
    seated: list[Player] = []
    for level, face in zip_longest(levels, faces):
        if face is None:
            seated.append(seat_bot(level, [*chosen, *(bot.avatar for bot in seated)], taken))
        else:
            seated.append(Player(avatar=face, bot=CHARACTERS[face].level))
    return seated


def seat_bot(level: str, bots: Collection[str], people: Collection[str]) -> Player:
    """One more bot, for a table at which `bots` and `people` wear these faces."""
    # The yardsticks are no levels, and borrow the novices' faces without being those characters.
    like = level if level in LEVELS else LEVELS[0]
    characters = faces_of(like)
    random.SystemRandom().shuffle(characters)
    face = min([*characters, *EXTRAS[like]], key=lambda face: (face in bots, face in people))
    return Player(avatar=face, bot=level)


def recast(players: Sequence[Player]) -> list[Player]:
    """The same table, with a new face for each bot that release 1 gave one of another level."""
    seated = list(players)
    people = [player.avatar for player in players if not player.bot]
    for seat, player in enumerate(players):
        level = player.bot
        if level in EXTRAS and player.avatar not in (*faces_of(level), *EXTRAS[level]):
            rightful = [other.avatar for other in seated if other.bot == level]
            seated[seat] = seat_bot(level, rightful, people)
    return seated


def unnumbered(name: str) -> str:
    """The name without the number that tells its owner from a namesake."""
    return name.lstrip(f"{NAMESAKE_NUMBERS} ")
