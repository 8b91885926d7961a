"""A bot on a small drawn map. It is player 1; the others stand still unless a test moves them."""

from bomber.ai.bots import make_bot
from bomber.ai.danger import Danger
from bomber.ai.terrain import Terrain
from bomber.content import RULEBOOK
from bomber.rules.board import Board
from bomber.rules.layout import Layout
from bomber.rules.pieces import Bomb, FallingWall, Flame
from bomber.rules.ruleset import ticks
from bomber.rules.tick import step
from bomber.rules.view import view_of
from common.chance import Dice

BOT, RIVAL = 0, 1


class Scene:
    def __init__(self, picture, level="normal", seed=1, **rules):
        layout = Layout("", tuple(picture.split()))
        self.rules = RULEBOOK.named("classic")._replace(**{"closing_walls": False, **rules})
        self.board = Board.set_up(layout, self.rules, len(layout.spawns()), Dice(seed))
        self.bot = make_bot(level, Dice(seed))
        self.states = []  # one for each tick
        self.events = []  # (tick, event)

    @property
    def view(self):
        return view_of(self.board, self.rules, BOT)

    @property
    def position(self):
        return self.board.grid.xy(self.view.me.cell)

    @property
    def unhurt(self):
        return not self.when("hit") and not self.when("out")

    def cell(self, x, y):
        return self.board.grid.cell(x, y)

    def danger(self):
        terrain = Terrain(self.board.grid, self.rules.crates_stop_blasts)
        return Danger.of(self.view, self.board.bombs, terrain)

    def bomb(self, x, y, fuse=None, reach=3, owner=RIVAL, sliding=None):
        """Without a `fuse` it has just been dropped."""
        explodes_at = self.board.tick + (fuse or ticks(self.rules.fuse_seconds))
        self.board.bombs.append(Bomb(self.cell(x, y), owner, reach, explodes_at, sliding))
        return self

    def flame(self, x, y, until):
        self.board.flames.append(Flame(self.cell(x, y), RIVAL, until))
        return self

    def wall(self, x, y, lands_at):
        self.board.falling.append(FallingWall(self.cell(x, y), lands_at))
        return self

    def change(self, seat, **fields):
        self.board.fighters[seat] = self.board.fighters[seat]._replace(**fields)
        return self

    def play(self, duration):
        for _ in range(duration):
            tick, command = self.board.tick, self.bot.decide(self.view)
            self.states.append(self.bot.state)
            events = step(self.board, self.rules, {BOT: command} if command else {})
            self.events += [(tick, event) for event in events]
        return self

    def when(self, kind, seat=BOT):
        return [tick for tick, event in self.events if (event.kind, event.seat) == (kind, seat)]

    def where(self, kind):
        own = (event for _, event in self.events if (event.kind, event.seat) == (kind, BOT))
        return [self.board.grid.xy(event.cell) for event in own]

    def story(self):
        """The names of the states that it went through."""
        before = [None, *self.states]
        return [now.name for was, now in zip(before, self.states, strict=False) if now is not was]
