"""A player at a server's table."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Any, Self

from ..engine import IllegalMove, Move, Refusal, Rules, View
from ..engine.cards import names_of
from ..engine.moves import DONE, parse_move
from ..match.fairness import DealVerdict
from .link import Link, Message, Refused
from .witness import Witness

_FINDING = ("create", "join", "watch", "quick")
_NO_GAME = ("not_at_table", "not_seated", "wrong_phase")
#: In seconds: how long a server holds `sync` back while a deal lacks someone's share.
_SHARES_AWAITED = 5


class Client:
    """One guest, at one table at a time. Use it with `async with`.

    A call that gets no answer for `patience` seconds raises `ConnectionError`. With `bot`, the
    guest is shown as a bot from now on, and none of its games is rated.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        name: str | None = None,
        patience: float = 20,
        bot: bool = False,
    ) -> None:
        self.url, self.patience = url, patience
        #: The latest of these messages from the server.
        self.table: Message | None = None
        self.finished: Message | None = None
        self._link = Link(url, token, name, self._hear, bot=bot)
        self._worth_a_look = asyncio.Event()
        self._worth_asking = asyncio.Event()
        self._witness = Witness()
        #: The commands of the coming deal that are on their way, by type and commitment.
        self._sharing: set[tuple[str, str]] = set()
        self._table_changed = asyncio.Event()
        self._friends_changed = asyncio.Event()
        #: The `game` and `seq` of this seat's turn: in the last view returned, and as last heard.
        self._turn_returned: Message = {}
        self._turn_heard: Message = {}
        #: The same of the early question that `wait_asked` last returned.
        self._question: Message = {}
        #: The game that is on at this client's table.
        self._game: str | None = None

    @property
    def token(self) -> str | None:
        """The guest's secret. A client made with it is the same guest."""
        return self._link.token

    @property
    def id(self) -> str | None:
        """The guest's public id, by which others befriend or challenge it."""
        return self._link.id

    async def __aenter__(self) -> Self:
        try:
            async with self._patiently():
                await self._link.open()
        except BaseException:
            await self._link.close()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._link.close()
        self._worth_a_look.set()
        self._worth_asking.set()
        self._friends_changed.set()

    async def create_table(self, rules: Rules | None = None, **options: object) -> str:
        """Sit at a new table that deals when its seats are full, and return its code."""
        fields = {"rules": (rules or Rules()).to_dict(), "start_when_full": True} | options
        code: str = (await self.request("create", **fields))["code"]
        return code

    async def join(self, code: str) -> None:
        """Take a free seat, or return to this guest's own."""
        await self.request("join", code=code)

    async def challenge(self, guest: str, rules: Rules | None = None, **options: object) -> str:
        """Call a friend or a declared bot to a new table, sit down there, and return its code."""
        table = {"rules": (rules or Rules()).to_dict()} | options
        code: str = (await self.request("challenge", guest=guest, table=table))["code"]
        await self.join(code)
        return code

    async def wait_challenge(self) -> Message:
        """The oldest challenge that waits for this guest's answer, once there is one."""
        while True:
            self._friends_changed.clear()
            if incoming := (await self.request("friends"))["incoming"]:
                oldest: Message = incoming[0]
                return oldest
            await self._friends_changed.wait()

    async def accept(self, challenge: Message) -> None:
        """Sit down at a challenge's table."""
        reply = await self.request("accept_challenge", guest=challenge["player"]["id"])
        await self.join(reply["code"])

    async def decline(self, challenge: Message) -> None:
        await self.request("decline_challenge", guest=challenge["player"]["id"])

    async def sync(self) -> View | None:
        """This seat's view as the server has it, or None until the deal."""
        try:
            return self._view_in(await self.request("sync"))
        except Refused as refusal:
            if refusal.code != "not_at_table":
                raise
            return None

    async def wait_turn(self) -> View | None:
        """This seat's view once it is to act, or None once the game is over."""
        while True:
            self._worth_a_look.clear()
            view = self._view_in(await self.request("sync"))
            if view and view.turn is None:
                return None
            if view and view.legal:
                return view
            await self._worth_a_look.wait()

    async def wait_asked(self) -> View | None:
        """As `wait_turn`, but also returns as soon as this seat is asked to throw in.

        The view is then the one that the seat will have if all before it say "done". Reply with
        `answer`.
        """
        while True:
            self._worth_a_look.clear()
            self._worth_asking.clear()
            reply = await self.request("sync")
            view = self._view_in(reply)
            if view and view.turn is None:
                return None
            if view and view.legal:
                self._question = {}
                return view
            if view and reply.get("asked"):
                self._question = {"game": reply["game"], "seq": len(view.history)}
                return View.from_dict(reply["asked"])
            await self._worth_asking.wait()

    async def answer(self, move: Move | str | None) -> None:
        """Reply to `wait_asked`: play the move or, before the seat's turn, have the server hold it.

        Another answer replaces a held one, and None takes it back. One that comes too late to
        count is dropped.
        """
        if not self._question:
            return None if move is None else await self.play(move)
        chosen = None if move is None else parse_move(_notation(move))
        if chosen and chosen.kind not in ("attack", "done"):
            raise IllegalMove(Refusal.NOT_DEFENDER.value, Refusal.NOT_DEFENDER)
        cards = names_of(chosen.cards) if chosen else []
        try:
            await self.request("hold", cards=cards, done=chosen == DONE, **self._question)
        except Refused as refusal:
            if refusal.code == "illegal_move":
                raise _illegal(refusal) from None
            if refusal.code not in ("stale", *_NO_GAME):
                raise

    def _view_in(self, reply: Message) -> View | None:
        view = View.from_dict(reply["view"]) if reply["view"] else None
        own_turn = view and view.legal and {"game": reply.get("game"), "seq": len(view.history)}
        self._turn_returned = own_turn or {}
        return view

    async def play(self, move: Move | str) -> None:
        """Return once the move is stored, or raise `IllegalMove`.

        The move is made only in the turn that `sync` or `wait_turn` last returned.
        """
        turn = self._turn_returned or self._turn_heard
        try:
            await self.request("play", move=_notation(move), **turn)
        except Refused as refusal:
            if refusal.code == "stale":
                why = "the game has moved on since this move was chosen"
                raise IllegalMove(why, Refusal.NOT_YOUR_TURN) from None
            if refusal.code == "illegal_move":
                raise _illegal(refusal) from None
            if refusal.code in _NO_GAME:
                raise IllegalMove(str(refusal), Refusal.NOT_YOUR_TURN) from None
            raise

    async def resign(self) -> None:
        await self.request("resign")

    def check_deal(self) -> DealVerdict:
        """What this client can prove of the last finished game's deal."""
        return self._witness.verdict()

    @property
    def dropped_deals(self) -> int:
        """How many deals before the last finished game took this client's share and were lost."""
        return self._witness.dropped

    async def request(self, type: str, **fields: Any) -> Message:
        """Send any command of the protocol and return its reply, or raise `Refused`."""
        code, game = (self.table["code"], self._game) if self.table else (None, None)
        async with self._patiently(grace=_SHARES_AWAITED if self._list_is_closed else 0):
            reply = await self._link.request({"type": type, **fields})
            if type in _FINDING:
                way = "watch" if type == "watch" else "join"
                self._link.way_back = {"type": way, "code": reply["code"]}
            elif type == "leave":
                self.table = self._link.way_back = None
            if type in (*_FINDING, "play", "leave"):
                self._turn_returned = {}
            if type in (*_FINDING, "leave") and game and reply.get("code") != code:
                self._witness.walk_away(game)
        # Whoever fills a table finds the cards dealt when this returns.
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(self.patience):
                await self._dealt()
        return reply

    @property
    def _list_is_closed(self) -> bool:
        return bool(self.table and (self.table["deal"] or {}).get("list"))

    async def _dealt(self) -> None:
        """Wait while this client does its part of a deal, and while others reveal their shares."""
        while self._sharing or self._list_is_closed:
            self._table_changed.clear()
            await self._table_changed.wait()

    @contextlib.asynccontextmanager
    async def _patiently(self, grace: float = 0) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(self.patience + grace):
                yield
        except TimeoutError:
            if self._link.outage:
                raise self._link.outage from None
            raise ConnectionError(f"no answer from {self.url} in {self.patience} s") from None

    def _hear(self, message: Message) -> None:
        match message:
            case {"type": "table", "code": code, "seat": seat, "deal": deal}:
                self.table, self._game = message, None if deal else self._game
                if seat is not None:
                    self._link.way_back = {"type": "join", "code": code}
                if seat is not None and deal and (command := self._witness.answer(deal, seat)):
                    self._share(command)
            case {"type": "frame", "frame": frame}:
                self._witness.see(frame)
                self._game = frame["game"]
                turn = {"game": frame["game"], "seq": frame["seq"]}
                self._turn_heard = turn if frame["choices"] else {}
                if frame["choices"] or frame["outcome"]:
                    self._worth_a_look.set()
                if frame.get("asking", {}).get("choices"):
                    self._worth_asking.set()
            case {"type": "held"}:
                self._worth_asking.set()
            case {"type": "finished"}:
                self.finished = message
                self._witness.finish(message)
            case {"type": "called_off"}:
                self.table, self._turn_heard = None, {}
            case {"type": "closed"}:
                self.table = self._link.way_back = None
                self._worth_a_look.set()
            case {"type": "friends"}:
                self._friends_changed.set()
            case {"type": "disconnected"}:
                self._worth_a_look.set()
                self._friends_changed.set()
        if self._worth_a_look.is_set():
            self._worth_asking.set()
        self._table_changed.set()

    def _share(self, command: Message) -> None:
        async def send() -> None:
            try:
                # The table may have dealt or changed meanwhile, which `check_deal` will show.
                with contextlib.suppress(Refused, ConnectionError):
                    await self._link.request(command)
            finally:
                self._sharing.discard(key)
                self._table_changed.set()

        if (key := (command["type"], command["commitment"])) not in self._sharing:
            self._sharing.add(key)
            self._link.start(send())


def _illegal(refusal: Refused) -> IllegalMove:
    reason = Refusal.__members__.get(refusal.reply["reason"].upper())
    return IllegalMove(str(refusal), reason or Refusal.UNREADABLE)


def _notation(move: Move | str) -> str:
    try:
        return str(move if isinstance(move, Move) else parse_move(move))
    except ValueError as error:
        raise IllegalMove(str(error)) from None
