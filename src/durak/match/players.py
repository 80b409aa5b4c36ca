"""Who sits at a table."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self, TypedDict

#: The page draws each of these faces, and has a name for it in every language.
BOT_AVATARS = (
    *("olga", "boris", "vera", "ivan", "nina", "pavel"),
    *("sonya", "grisha", "tanya", "misha", "lida", "fyodor"),
)

#: These go before a name, since a narrow seat cuts a name's end off.
NAMESAKE_NUMBERS = "①②③④⑤⑥⑦"


class PlayerDict(TypedDict):
    #: What a person calls themselves. Empty for a bot, which goes by its avatar's name.
    name: str
    avatar: str
    #: A bot's level, or None for a person.
    bot: str | None


@dataclass(frozen=True, slots=True)
class Player:
    #: Empty for a bot, which goes by its avatar's name.
    name: str = ""
    avatar: str = ""
    #: A bot's level, or None for a person.
    bot: str | None = None

    def to_dict(self) -> PlayerDict:
        return {"name": self.name, "avatar": self.avatar, "bot": self.bot}

    @classmethod
    def from_dict(cls, data: object) -> Self:
        if isinstance(data, dict):
            name, avatar, bot = data.get("name", ""), data.get("avatar", ""), data.get("bot")
            if isinstance(name, str) and isinstance(avatar, str) and isinstance(bot, str | None):
                return cls(name, avatar, bot)
        raise ValueError('a player must be an object whose "name", "avatar" and "bot" are text')


def seat_bots(levels: Sequence[str], taken: Collection[str] = ()) -> list[Player]:
    """A bot of each level, with faces that differ from each other and from those `taken`."""
    free = [avatar for avatar in BOT_AVATARS if avatar not in taken]
    faces = random.SystemRandom().sample(free, len(levels))
    return [Player(avatar=face, bot=level) for face, level in zip(faces, levels, strict=True)]


def unnumbered(name: str) -> str:
    """The name without the number that tells its owner from a namesake."""
    return name.lstrip(f"{NAMESAKE_NUMBERS} ")
