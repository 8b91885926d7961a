"""After a match: the animation, the winner's name, the top ten and a rematch."""

from collections.abc import Callable

from common.cells import clip, pad, printable, width
from common.game import HUMAN, KNOCKOUT
from common.language import tr
from common.storage.results import NAME_CELLS
from common.terminal.canvas import Canvas, Style
from common.terminal.events import Event, Key, Paste
from common.ui.app import App
from common.ui.guard import KeyGuard
from common.ui.keeper import Keeper
from common.ui.labels import player_label, seat_label, verdict
from common.ui.leaderboard import LeaderboardScene
from common.ui.projector import Projector
from common.ui.replay import watch
from common.ui.scene import Scene
from common.ui.stage import Stage
from common.ui.themes import ACCENT, ALARM, CHOSEN, DIM, STRONG, seat_badge, seat_ink
from common.ui.widgets import COLUMNS, ROWS, Hint, draw_hints, hint


class NameField:
    """The name offered is replaced by the first thing typed."""

    def __init__(self, offered: str) -> None:
        self.text = offered
        self.is_untouched = True

    def type(self, text: str) -> None:
        if text := printable(text):
            self.text = clip((("" if self.is_untouched else self.text) + text).lstrip(), NAME_CELLS)
            self.is_untouched = False

    def erase(self) -> None:
        self.text, self.is_untouched = self.text[:-1], False

    def draw(self, canvas: Canvas, y: int) -> None:
        label = tr("result.your_name")
        x = canvas.text((canvas.width - width(label) - NAME_CELLS - 4) // 2, y, label, ACCENT) + 1
        canvas.text(x, y, f"[{' ' * (NAME_CELLS + 1)}]", Style("dim", "panel"))
        end = canvas.text(
            x + 1, y, self.text, CHOSEN if self.is_untouched else Style("white", "panel")
        )
        canvas.text(end, y, "_", Style("accent", "panel"))


class ResultScene(Scene):
    def __init__(self, app: App, keeper: Keeper, stage: Stage, rematch: Callable[[], None]) -> None:
        super().__init__(app)
        self.guard = KeyGuard(app.now)
        self._keeper, self._stage, self._rematch = keeper, stage, rematch
        self._session = keeper.session
        assert self._session.match.outcome is not None
        self._outcome = reason, winner = self._session.match.outcome
        if winner is None:
            celebration = "draw"
        else:
            is_human = self._session.setup.players[winner] == HUMAN
            celebration = f"win{winner + 1}" if is_human else "computer"
        self._projector = Projector(app, *["explosion"] * (reason == KNOCKOUT), celebration)
        self._name = NameField(keeper.win.name) if keeper.win else None
        self._top_ten: LeaderboardScene | None = None

    def close(self) -> None:
        self._keeper.store_win(self._name.text if self._name else "")

    def wake_at(self) -> float | None:
        return self._projector.wake_at()

    def update(self) -> None:
        self._projector.update()

    def handle(self, event: Event) -> None:
        if isinstance(event, Paste) and self._name and self._projector.is_done:
            self._name.type(event.text)
            self.app.redraw()
        super().handle(event)

    def press(self, key: Key) -> None:
        if not self.guard.allows(key.name, self.app.now):
            return
        was_playing = not self._projector.is_done
        self._projector.skip()
        if was_playing and (self._name or key.name not in ("r", "v", "l", "escape")):
            self.guard.ignore_repeats_of(key.name)
        elif self._name:
            self._edit_name(self._name, key)
        elif key.name in ("enter", "r"):
            self._rematch()
        elif key.name == "v" and self._keeper.recording:
            watch(self.app, self._keeper.recording)
        elif key.name == "l":
            self.app.push(self._leaderboard())
        elif key.name == "escape":
            self.app.go_home()

    def _edit_name(self, name: NameField, key: Key) -> None:
        if key.name in ("enter", "escape"):
            self._keeper.store_win(name.text)
            self._name = None
            self._top_ten = self._leaderboard() if self._keeper.win_is_stored else None
            self.guard.ignore_repeats_of(key.name)
        elif key.name == "backspace":
            name.erase()
        else:
            name.type(key.text)

    def _leaderboard(self) -> LeaderboardScene:
        game, terms, players, _ = setup = self._session.setup
        listing, winner = game.listing(terms), self._outcome.winner
        mine = winner if winner in setup.humans else next(iter(setup.humans), 0)
        opponent = next(name for seat, name in enumerate(players) if seat != mine)
        wanted = {
            "game": game.name,
            "map": listing.map,
            "rules": listing.rules,
            "opponent": opponent,
        }
        return LeaderboardScene(self.app, wanted, marked=self._keeper.win)

    def draw(self, canvas: Canvas) -> None:
        page = canvas.centred(COLUMNS, ROWS)
        if self._top_ten:
            self._top_ten.draw_table(page.region(2, 1, COLUMNS - 4, 12))
        else:
            self._projector.draw(page.region(0, 1, COLUMNS, 12))
        winner = self._outcome.winner
        page.centre(14, verdict(self._session), STRONG if winner is None else seat_ink(winner))
        page.centre(15, tr(f"reason.{self._outcome.reason}"), DIM)
        players = self._session.setup.players
        summaries = [self._stage.summary(seat) for seat in range(len(players))]
        left = (COLUMNS - 16 - max(map(width, summaries))) // 2
        for seat, (player, summary) in enumerate(zip(players, summaries, strict=True)):
            y = seat + (17 if len(players) < 4 else 16)
            x = page.text(left, y, f" {seat_label(seat)} ", seat_badge(seat))
            page.text(x + 1, y, pad(player_label(player), 11) + summary)
        if self._name and self._projector.is_done:
            self._name.draw(page, 21)
        elif self._keeper.unranked:
            page.centre(21, tr(self._keeper.unranked), DIM)
        elif not self._name and not self._keeper.win_is_stored:
            page.centre(21, tr("result.not_stored"), ALARM)
        draw_hints(page, 23, self._hints())

    def _hints(self) -> list[Hint]:
        if self._name and not self._projector.is_done:
            return [hint("space", "skip")]
        if self._name:
            return [hint("backspace", "erase"), hint("enter", "store")]
        rematch = hint("r" if not self._projector.is_done else "enter", "rematch")
        return [rematch, hint("v", "watch"), hint("l", "leaderboard"), hint("escape", "menu")]
