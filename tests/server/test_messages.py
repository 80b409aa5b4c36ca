"""mypy checks each reply. It cannot check which command `Replies` says that it answers."""

from typing import get_args

from durak.server.commands import AnyCommand
from durak.server.web.messages import EmptyReply, Replies


def assert_declared(command, reply):
    declared = Replies.__annotations__.get(command, EmptyReply)
    keys = reply.keys() - {"type", "id"}
    assert declared.__required_keys__ <= keys <= declared.__annotations__.keys(), command


async def test_each_reply_has_the_keys_declared_for_its_command(server):
    ann = await server.guest()
    assert_declared("hello", ann.welcome)
    host = await server.guest()
    code = (await host.do("create"))["code"]
    cup = {"name": "Cup", "rounds": 1}
    held = (await host.do("tournament", **cup))["code"]
    friend = await server.guest()
    await friend.do("befriend", guest=ann.id)
    club = (await friend.do("create_club", name="Friday"))["club"]
    link = (await friend.do("club", club=club))["link"]
    script = {
        **{command: {"guest": friend.id} for command in ("befriend", "acquaintance", "challenge")},
        **{command: {"link": link} for command in ("club_link", "join_club")},
        **{command: {"club": club} for command in ("club", "club_table", "leave_club")},
        **{command: {} for command in ("friends", "clubs")},
        "create_club": {"name": "Work"},
        **{command: {} for command in ("tournaments", "calls")},
        "tournament": cup,
        **{command: {"code": held} for command in ("standings", "enter")},
        "results": {"code": held, "guest": ann.id},
        **{command: {} for command in ("ping", "profile", "recovery_code", "games", "lobby")},
        **{command: {"guest": host.id} for command in ("block", "blocks", "unblock", "report")},
        "watch": {"code": code},
        "join": {"code": code},
        "sync": {},
        "say": {"kind": "emoji", "item": "smile"},
        "leave": {},
        "create": {},
        "quick": {"variant": "podkidnoy", "players": 2},
    }
    for command, fields in script.items():
        assert_declared(command, await ann.do(command, **fields))
    assert_declared("accept_challenge", await friend.do("accept_challenge", guest=ann.id))

    commands = {command.__struct_config__.tag for command in get_args(AnyCommand)}
    assert Replies.__annotations__.keys() <= {"hello", "accept_challenge", *script} <= commands
