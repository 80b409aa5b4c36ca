"""A tournament of scripted clients on loopback, whose server is killed in the middle of a round.

    python -m benchmarks.tournament [--clients 200] [--rounds 2] [--seats 2] [--kills 2]

It fails unless every acknowledged move is in its game's record, everyone has played or rested in
every round, and the standings are those that the records give.
"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

from durak.client import Client
from tests.server.process import ServerProcess
from tests.server.tournaments.entrants import Field

_LONGEST_SECONDS = 900
_DECK = 24
#: For each client. With the short deck, a kill then comes about once in a round.
_MOVES_BETWEEN_KILLS = 12


async def play(clients: int, rounds: int, seats: int, kills: int, folder: Path) -> None:
    server = ServerProcess(folder / "durak.sqlite3", folder / "server.log")
    await server.start()
    field, began = Field([server.url] * clients, poll=0.5), time.monotonic()
    try:
        async with (
            asyncio.timeout(_LONGEST_SECONDS),
            Client(server.url) as organiser,
            field.playing(organiser, rules={"players": seats, "deck": _DECK}, rounds=rounds),
        ):
            for kill in range(1, kills + 1):
                while field.moves < kill * clients * _MOVES_BETWEEN_KILLS:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
                await server.kill()
                page = field.page
                print(f"killed in round {page['round']}, with {page['playing']} tables playing")
                await server.start()
    finally:
        await server.kill()
    assert "exception" not in server.log.read_text(), server.log.read_text()
    games, seconds = len(field.acknowledged), time.monotonic() - began
    print(f"{games} games and {field.moves} moves in {seconds:.0f} s: none lost, and none doubled")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, usual in (("clients", 200), ("rounds", 2), ("seats", 2), ("kills", 2)):
        parser.add_argument(f"--{name}", type=int, default=usual)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(play(**vars(parser.parse_args()), folder=Path(folder)))


if __name__ == "__main__":
    main()
