"""What can be wrong with a position that somebody has typed or set up."""

from enum import StrEnum
from typing import Annotated, TypeAlias


class Fault(StrEnum):
    """Its name in lower case is its translation key, and takes the same values."""

    # The text
    EMPTY = "there is no position: write one such as 'trump 6H; stock 24; hand 6S 7S 8S 9S 9D AH'"
    TOO_LONG = "the position is too long: the limit is {limit} characters"
    NEWER = "the position is in a newer format than this release reads: update Durak"
    UNREADABLE = "cannot read {part}: {detail}"
    REPEATED = "'{part}' is given twice"
    MISSING = "'{part}' is missing: write it as in '{example}'"
    RULES = "{detail}"
    # The cards
    HANDS = "{players} players need {others} other hands, not {given}"
    FOREIGN_CARD = "{card} is not in a deck of {deck}"
    CARD_TWICE = "{card} appears twice"
    TOO_MANY_CARDS = "the position has {count} cards, and the deck only {deck}"
    TOO_MANY_UNSEEN = "{count} cards are named as unseen, and only {room} can be"
    SPADES_TRUMP = "spades are never trumps with spades_only"
    NO_TRUMP_LEFT = "no trump is left to lie under the stock"
    NOT_EXPOSED = "{card} is named as exposed, and is not in the hand"
    NOT_IN_STOCK = "{card} cannot be known to lie in the stock: only swap_trump's lowest trump can"
    NOT_A_TRUMP = "{card} was shown as the lowest trump, and is no trump"
    FORGOTTEN = "{count} cards of the discard pile are not named: list them, or the unseen cards"
    NO_TRUMP_CARD = "the card under the stock is not named: write it as in 'trump 6H'"
    # The seats
    NO_SEAT = "there is no seat {seat}: they go from 0 to {last}"
    GAME_OVER = "the game is already over: no two opponents hold cards"
    NOT_OVER = "the game is not over, or cannot have ended so"
    FINISHED = "seat {seat} is named as finished, and is in the game or is named twice"
    IS_OUT = "seat {seat} has no cards and so is out, and cannot attack or defend"
    NOT_OPPONENTS = "the defender must be an opponent of the attacker"
    NOT_NEXT = "without teams the defender is the next player, seat {seat}"
    NOT_LEADER = "another seat than the attacker can have led only if the attack was transferred"
    TAKES = "the game is drawn after {limit} takes in a row"
    # The table
    NOT_BEATEN = "{cover} does not beat {card}"
    RANK_NOT_ON_TABLE = "{card} cannot have been thrown in: its rank was not yet on the table"
    NO_THROW_INS = "{card} cannot have been thrown in: by these rules nobody throws in"
    ONE_CARD_ONLY = "several cards lie unbeaten, and these rules allow one at a time"
    OVER_LIMIT = "this bout may hold {limit} attack cards at most"
    NO_ROOM = "the defender has fewer cards than lie unbeaten"
    NOTHING_TO_TAKE = "the defender cannot be taking: nothing lies unbeaten"
    NOT_PASSED = "seat {seat} cannot have said done yet"
    NOT_SHOWN = "{card} cannot have been shown in place of a transfer"
    BOUT_OVER = "this bout is over: nobody can add a card or has one to beat"

    @property
    def key(self) -> str:
        return self.name.lower()


#: The `key` of a `Fault`.
FaultKey: TypeAlias = Annotated[str, Fault]


class PositionError(ValueError):
    """A position that cannot be read, or cannot be. `fault` and `values` say why, for a page."""

    def __init__(self, fault: Fault, **values: str | int) -> None:
        super().__init__(fault.format(**values))
        self.fault = fault
        self.values = values

    def __reduce__(self) -> tuple[object, ...]:
        # An error comes back from a worker process as a pickle.
        return ValueError.__new__, (PositionError, *self.args), vars(self)
