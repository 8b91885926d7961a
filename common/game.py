"""The contract between a game and everything that the games share.

Four words recur. The *terms* are all that is settled before a match: rules, map, seats. A *view*
is what one seat may know. A *command* is what a seat does. *Events* report what happened.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:
    from common.chance import Dice
    from common.schema import Json
    from common.session import Session
    from common.storage.rulebook import Rulebook
    from common.terminal.canvas import Canvas
    from common.ui.help import HelpPage
    from common.ui.stage import Stage, Venue

HUMAN = "human"
LEVELS = ("easy", "normal", "hard")
MOST_HUMANS = 2  # who fit on one keyboard
OUTSIDE = "cmd:"
KNOCKOUT = "knockout"
FORFEIT = "forfeit"

Terms = TypeVar("Terms")
View = TypeVar("View")
Command = TypeVar("Command")
Seen = TypeVar("Seen", contravariant=True)
Shown = TypeVar("Shown", covariant=True)
Given = TypeVar("Given", covariant=True)


class Outcome(NamedTuple):
    reason: str
    winner: int | None  # a seat; None is a draw


class Option(NamedTuple):
    """Something to choose before a match: a row in the menu and a --flag."""

    name: str
    default: str
    choices: Callable[[], list[str]]


class Listing(NamedTuple):
    """How the leaderboard and the lists of matches name some terms."""

    rules: str
    map: str
    unranked: str | None  # the key of the reason why a win on these terms does not count


class Player(Protocol[Seen, Given]):
    """A keyboard, a bot, an outside program or a recording."""

    def decide(self, view: Seen) -> Given | None:
        """None means "nothing this tick" in real time, and "not yet" in a game of turns."""


class Interpreter(Protocol[Seen, Given]):
    """Speaks a game's part of the protocol for one outside bot."""

    def question(self, view: Seen) -> "Json | None":
        """The view as JSON, or None when the bot is not to be asked now."""

    def command(self, answer: object, view: Seen) -> Given:
        """What the answer means. Raises ValueError for nonsense."""


class Match(Protocol[Shown, Command]):
    """The rules at work. The same terms, seed and commands always give the same match."""

    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def length(self) -> float:
        """How long it has lasted, in the game's own unit."""

    def due(self) -> Sequence[int]:
        """The seats that may give a command now."""

    def view(self, seat: int) -> Shown: ...

    def advance(self, commands: Mapping[int, Command], forfeits: Collection[int] = ()) -> list[Any]:
        """Plays one tick or one move. Raises IllegalCommand, and changes nothing, if it cannot."""

    def score(self, seat: int) -> int: ...

    def tallies(self, seat: int) -> dict[str, int]:
        """The seat's count for each of the game's `tallies`."""

    def encode(self, command: Command) -> str:
        """The command as one ASCII letter, for recordings."""

    def decode(self, letter: str) -> Command:
        """The reverse. Raises IllegalCommand for a letter that means nothing."""

    def dealt(self) -> list[Any]:
        """The maps or cards that were drawn from the seed, as JSON, for recordings."""

    def essence(self) -> object:
        """Plain values that differ soon after two runs of one match drift apart."""

    def snapshot(self) -> "Json": ...


class IllegalCommand(ValueError):
    """A well-formed command that the rules do not allow now."""


class Game(Protocol[Terms, View, Command]):
    name: str
    engine: int  # raised whenever old recordings would play out differently
    real_time: bool  # then a match's length is in seconds, otherwise in rounds
    checkpoint_every: int  # steps
    seats: range
    bots: tuple[str, ...]
    endings: tuple[str, ...]
    tallies: tuple[str, ...]  # the game's own columns in a tournament's report
    options: tuple[Option, ...]
    actions: Mapping[str, tuple[str, ...]]  # such as "p1_up", with their default keys
    checks: Mapping[str, Callable[[Path], str]]  # further kinds of file that `check` explains
    terms_type: type[Terms]
    rulebook: "Rulebook[Any]"

    def prepare(self, options: Mapping[str, str], seats: int) -> Terms:
        """Reads the files that `options` name. Raises a Problem if they will not do."""

    def rematch(self, terms: Terms) -> Terms: ...

    def listing(self, terms: Terms) -> Listing: ...

    def seat_count(self, terms: Terms) -> int: ...

    def start(self, terms: Terms, seed: int, dealt: list[Any] | None) -> Match[View, Command]:
        """A new match. `dealt` comes from a recording and stands in for drawing from the seed."""

    def restore(self, terms: Terms, snapshot: "Json") -> Match[View, Command]: ...

    def bot(self, name: str, dice: "Dice") -> Player[View, Command]: ...

    def interpreter(self) -> Interpreter[View, Command]: ...

    def public_rules(self, terms: Terms) -> "Json":
        """The rules as an outside bot is told them."""

    def stage(self, session: "Session", venue: "Venue") -> "Stage": ...

    def preview(self, canvas: "Canvas", terms: Terms) -> None: ...

    def help_pages(self, terms: Terms, venue: "Venue") -> "list[HelpPage]": ...


AnyGame = Game[Any, Any, Any]
Games = Mapping[str, Callable[[], AnyGame]]
