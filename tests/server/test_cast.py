"""A character's manner at an online table."""

import json
from pathlib import Path

import pytest

from durak import Game, Rules
from durak.server.live import bot_pool
from durak.server.table import duties
from durak.server.table.events import Dealt, LogEntry
from durak.server.table.room import Bot, Person, Room
from durak.server.table.table import Table

SAVE = json.loads((Path(__file__).parents[1] / "fixtures/saved-game-manners-1.json").read_text())


@pytest.mark.parametrize(
    ("bot", "move"),
    [(Bot("casual", "nina", mannered=True), "take"), (Bot("casual", "nina"), "beat 6S 6H")],
)
async def test_a_character_has_its_manner_unless_release_1_seated_it(bot, move):
    room = Room(Rules(), 30, 60, (Person("0", "Guest"), bot), "dealt", secret=bytes(32), first=1)
    turn = duties.bot_turn(Table("CODE", 1, LogEntry(0, 0, Dealt(room))))
    pool = bot_pool.BotPool()
    chosen = await pool.choose(turn.level, Game.from_record(SAVE).view(1), turn.face)
    await pool.close()
    assert chosen == move
