"""A game with its players: whose moves count, who has resigned, and what each seat is shown."""

from collections.abc import Iterator, Sequence
from typing import Annotated, NotRequired, Self, TypedDict

from ..engine import Game, IllegalMove, Move, Refusal, Rules, Seat
from ..engine.cards import names_of
from ..engine.data import Fields, Unchecked
from ..engine.document import damaged
from ..engine.integers import plain_int
from ..engine.record import GameRecord
from ..engine.shuffle import FairDeal, ShuffleProof
from ..engine.start import check_seat
from .acting import acting
from .choices import Choices, choices_in
from .outcome import Outcome, OutcomeDict, outcome_of
from .players import Player, PlayerDict
from .score import Score, ScoreDict, ScoreRecord
from .steps import Board, Narrator, Step, StepDict


class Question(TypedDict):
    """Several throwers are being asked at once."""

    #: How many moves had been made when they were asked.
    seq: int
    #: Those whose turn has not passed, in the rules' order, whether or not they have answered.
    seats: list[Seat]
    #: What the viewer may answer before its turn. The host holds that answer until then.
    choices: Choices | None


class Frame(TypedDict):
    """All that a host sends to the table screen."""

    #: The game's id.
    game: str
    #: How many moves have been made.
    seq: int
    #: The viewer, or None for a spectator.
    seat: Seat | None
    rules: Fields[Rules]
    players: list[PlayerDict]
    #: The hash that fixed the shuffle before the deal. None for a set position.
    commitment: str | None
    #: What happened since the last frame. With none, the board is simply drawn.
    steps: list[StepDict]
    board: Board
    choices: Choices | None
    outcome: OutcomeDict | None
    #: With this game, once it is over. Left out of a first game that begins no match.
    score: NotRequired[ScoreDict]
    #: Only a server asks so, at a table of three or more.
    asking: NotRequired[Question]


class MatchRecord(GameRecord):
    id: str
    players: list[PlayerDict]
    #: Who resigned, earliest first, and after how many moves.
    resigned: list[Annotated[list[int], tuple[Seat, int]]]
    proof: ShuffleProof | None
    #: Before this game. Left out of a first game that begins no match.
    score: NotRequired[ScoreRecord]


class Match:
    """Hosts call `play` and `resign`, and send each viewer a `frame` of the steps returned.

    A seat that has resigned keeps its cards, and its host has a bot play them.
    """

    def __init__(
        self,
        game_id: str,
        game: Game,
        players: Sequence[Player],
        deal: FairDeal | None = None,
        score: Score | None = None,
    ) -> None:
        """Seat `players` at the start of `game`. `score` is that of their games before it."""
        if len(players) != game.rules.players:
            raise ValueError(f"the game has {game.rules.players} seats, not {len(players)}")
        self.id = game_id
        self.game = game.rewound()
        self.players = tuple(players)
        self.deal = deal
        #: How many moves have been made.
        self.seq = 0
        #: Who resigned, earliest first, and after how many moves.
        self.resigned: dict[Seat, int] = {}
        self.outcome: Outcome | None = None
        self.score_before = (score or Score.new(game_id, len(players))).for_game(game_id)
        self._narrator = Narrator(game.start)
        # Every frame repeats these.
        self._rules, self._commitment = game.rules.to_dict(), deal.commitment if deal else None
        self._score_so_far = self.score_before.to_dict()

    @classmethod
    def dealt(
        cls,
        deal: FairDeal,
        players: Sequence[Player],
        first: Seat | None = None,
        score: Score | None = None,
    ) -> Self:
        game = Game.from_deck(deal.rules, names_of(deal.deck()), first=first)
        return cls(deal.game_id, game, players, deal, score)

    @property
    def score(self) -> Score:
        """With this game, once it is over. Give it to the rematch, even if it ended a match."""
        return self.score_before.after(self.outcome) if self.outcome else self.score_before

    @property
    def shows_score(self) -> bool:
        """One game is not yet a score, unless it begins a match."""
        return bool(self.score_before.games or self.score_before.goal)

    @property
    def turn(self) -> Seat | None:
        return None if self.outcome else self.game.turn

    def opening(self) -> list[Step]:
        """The steps that show the deal."""
        return Narrator(self.game.start).opening()

    def play(self, seat: Seat, move: Move | str) -> list[Step]:
        """Make a move for `seat`, or raise `IllegalMove` and change nothing."""
        if plain_int(seat) != self.turn:
            reason = Refusal.GAME_OVER if self.outcome else Refusal.NOT_YOUR_TURN
            raise IllegalMove(reason.value, reason)
        steps = self.game.play_through(move, self._narrator.tell)
        self.seq += 1
        self._judge()
        return steps

    @property
    def playing(self) -> tuple[Seat, ...]:
        """The seats that have neither gone out nor resigned. There are none once it is over."""
        in_game = () if self.outcome else self._narrator.position.seating.in_game
        return tuple(s for s in in_game if s not in self.resigned) if self.resigned else in_game

    def may_resign(self, seat: Seat) -> bool:
        """A player who is out has nothing left to give up."""
        return plain_int(seat) in self.playing

    def resign(self, seat: Seat) -> list[Step]:
        seat = plain_int(seat)
        if not self.may_resign(seat):
            raise IllegalMove(f"seat {seat} is no longer in the game", Refusal.GAME_OVER)
        self.resigned[seat] = self.seq
        self._judge()
        return [self._narrator.step({"kind": "resign", "seat": seat})]

    def _judge(self) -> None:
        if self.resigned or self.game.result:
            self.outcome = outcome_of(self.game.position(), self.players, list(self.resigned))

    def frame(
        self, seat: Seat | None, steps: Sequence[Step] = (), *, open_hands: bool = False
    ) -> Frame:
        """What to send to `seat`, or to a spectator. `open_hands` is for replays and puzzles."""
        seat = plain_int(seat)
        board = self._narrator.now.seen_by(seat, open_hands=open_hands)
        board["turn"] = self.turn
        chooses = seat is not None and seat == self.turn and seat not in self.resigned
        frame: Frame = {
            "game": self.id,
            "seq": self.seq,
            "seat": seat,
            "rules": Fields(self._rules),
            "players": [player.to_dict() for player in self.players],
            "commitment": self._commitment,
            "steps": [self._told(step, seat, open_hands=open_hands) for step in steps],
            "board": board,
            "choices": choices_in(self.game.position()) if chooses and not open_hands else None,
            "outcome": self.outcome.to_dict() if self.outcome else None,
        }
        if self.shows_score:
            frame["score"] = self.score.to_dict() if self.outcome else self._score_so_far
        return frame

    def _told(self, step: Step, seat: Seat | None, *, open_hands: bool) -> StepDict:
        acted = acting(self.id, self.game.rules, self.players, step.event, step.board.public)
        board = step.board.seen_by(seat, open_hands=open_hands)
        return {**acted, "event": step.event, "board": board}

    def record(self) -> MatchRecord:
        """The game's record with its players. It holds the deck and the deal's secret."""
        record: MatchRecord = {
            **self.game.record(),  # type: ignore[typeddict-item]  # no "score"
            "id": self.id,
            "players": [player.to_dict() for player in self.players],
            "resigned": [list(resignation) for resignation in self.resigned.items()],
            "proof": self.deal.to_proof() if self.deal else None,
        }
        if self.shows_score:
            record["score"] = self.score_before.to_record()
        return record

    @classmethod
    def from_record(cls, record: Unchecked) -> Self:
        """The match as it stood when recorded. A bare game's record has nameless players."""
        *_, (match, _) = cls.replay(record)
        return match

    @classmethod
    def replay(cls, record: Unchecked) -> Iterator[tuple[Self, list[Step]]]:
        """One match, yielded with its steps after the deal, each move and each resignation."""
        game = Game.from_record(record)
        try:
            match = cls._seated(game, record)
            resignations = _read_resignations(game, record.get("resigned", []))
            yield match, match.opening()
            for played in (*game.history, None):
                while resignations and resignations[0][1] == match.seq:
                    yield match, match.resign(resignations.pop(0)[0])
                if played:
                    yield match, match.play(*played)
            if resignations:
                raise ValueError('"resigned" names a move that was never made')
        except ValueError as error:
            raise damaged(str(error)) from None

    @classmethod
    def _seated(cls, game: Game, record: Unchecked) -> Self:
        game_id, proof = record.get("id", ""), record.get("proof")
        players = record.get("players", [{}] * game.rules.players)
        if not isinstance(game_id, str) or not isinstance(players, list):
            raise ValueError('"id" must be text, and "players" a list')
        deal = None if proof is None else FairDeal.from_proof(game_id, game.rules, proof)
        kept = record.get("score")
        score = None if kept is None else Score.from_record(kept, game.rules.players)
        return cls(game_id, game, [Player.from_dict(player) for player in players], deal, score)


def _read_resignations(game: Game, data: object) -> list[tuple[Seat, int]]:
    if not isinstance(data, list) or any(type(p) is not list or len(p) != 2 for p in data):
        raise ValueError('"resigned" must be a list of [seat, moves made] pairs')
    return [(check_seat(game.rules, "who resigned", seat), seq) for seat, seq in data]
