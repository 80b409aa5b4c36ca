"""Run by the release: prints a profile file with games of every kind."""

import sys
from pathlib import Path

sys.path.append(str(Path.cwd()))

from benchmarks.simulated import FIRST_DAY, finished_game, usual_game
from durak import Game, Rules
from durak.match import Match, Player
from durak.profile import Profile

TEAMS = Rules(players=4, teams=True)
UNUSUAL = Rules("perevodnoy", 7, 52, False, False, "neighbours", False, False, False)


def scene(name, rules, hands, moves, resigning=(), seat=0):
    game = Game.from_position(rules, [hand.split() for hand in hands], trump="H")
    match = Match(name, game, [Player(name=f"Игрок {n}") for n in range(rules.players)])
    for resigner in resigning:
        match.resign(resigner)
    for move in moves.split(", "):
        match.play(match.turn, move)
    return match.record() | {"seat": seat, "finished": FIRST_DAY, "online": True}


OUT_FIRST = "attack 6S, beat 6S 7S, done, attack 8C, beat 8C 9C"
games = [
    *(usual_game(number) | {"assisted": number % 3 == 0} for number in range(24)),
    finished_game(24, TEAMS, "master"),
    finished_game(25, UNUSUAL, "strong"),
    finished_game(26, Rules()) | {"moves": [], "resigned": [[0, 0]]},
    finished_game(27, TEAMS) | {"moves": [], "resigned": [[0, 0]]},
    scene("out before a draw", Rules(players=3), ["6S", "7S 8C", "9C"], OUT_FIRST),
    *(
        scene(f"drawn teams {n}", TEAMS, ["7S", "8S", "", ""], "attack 7S, beat 7S 8S", [0], n)
        for n in range(4)
    ),
]
profile = Profile()
for game in games:
    profile.record(game)
profile.settings = {"format": 1, "name": "Таня", "speed": "fast"}
profile.picture = {"type": "image/png", "base64": "iVBORw0KGgo="}
print(profile.export(), end="")
