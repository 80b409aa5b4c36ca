"""Each command once, as a process. `make test-newest` runs this on the newest Python.

A warning is an error here, since what one Python deprecates a later one removes.
"""

import asyncio
import json
import signal
import subprocess
import sys

from durak import Rules, bots
from durak.client import Client

#: `-W` takes one module, where this filter takes all of ours.
STRICT = """
import sys, warnings
warnings.filterwarnings("error", category=DeprecationWarning, module="durak")
from durak.cli import main
sys.exit(main())
"""
DURAK = (sys.executable, "-c", STRICT)


def durak(*arguments, typed=""):
    done = subprocess.run(
        [*DURAK, *arguments], input=typed, capture_output=True, encoding="utf-8", timeout=120
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


async def play_a_game(url):
    async with Client(url, name="Anna") as anna, Client(url, name="Boris") as boris:
        await boris.join(await anna.create_table(Rules()))
        bot = bots.create("casual", seed=1)
        while not (views := [await anna.sync(), await boris.sync()])[0] or not views[0].result:
            for player, view in zip((anna, boris), views, strict=True):
                if view and view.turn == view.seat:
                    await player.play(bot.choose(view))
                    break


async def test_a_server_hosts_a_game_that_its_admin_can_back_up(tmp_path):
    data = ("--data", str(tmp_path / "data"))
    server = await asyncio.create_subprocess_exec(
        *DURAK, "serve", "--port", "0", *data, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    try:
        async with asyncio.timeout(120):
            greeting = (await server.stdout.readline()).decode()
            assert greeting, (await server.stderr.read()).decode()
            await play_a_game(greeting.split()[-1])
    finally:
        if server.returncode is None:
            server.send_signal(signal.SIGTERM)
        _, log = await server.communicate()
    assert {json.loads(line)["level"] for line in log.splitlines()} <= {"info"}, log
    assert "Guests: 2. Games: 1." in durak("admin", "backup", tmp_path / "backup", *data)
    durak("admin", "restore", tmp_path / "backup", "--data", tmp_path / "restored")
    assert "Boris" in durak("admin", "guest", "find", "--data", tmp_path / "restored")


def test_a_game_in_the_terminal_is_counted_and_replays(tmp_path):
    flags = ("play", "--data", tmp_path, "--language", "en", "--level", "strong")
    assert "Rematch?" in durak(*flags, typed="1\n" * 1000)
    assert "1 game" in durak(*flags)
    assert "Unfinished" in durak("replay", tmp_path / "game.json")


def test_the_arena_plays_in_several_processes():
    results = json.loads(durak("arena", "greedy", "random", "--games=4", "--jobs=2", "--json"))
    assert [bot["name"] for bot in results["bots"]] == ["greedy", "random"]
