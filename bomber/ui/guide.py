"""The map preview and the how-to-play pages. Their pictures are staged with the real rules."""

from functools import lru_cache, partial

from bomber.rules.board import Board
from bomber.rules.generator import generate
from bomber.rules.layout import Layout
from bomber.rules.match import Terms
from bomber.rules.pieces import Bomb, FallingWall
from bomber.rules.ruleset import ITEMS, Rules
from bomber.rules.tick import step
from bomber.rules.view import View, view_of
from bomber.ui import sprites
from bomber.ui.controls import KEY_SETS, key_names
from bomber.ui.field import LARGE, SMALL, Scale, draw_field, draw_sprite
from common.chance import Dice
from common.language import tr
from common.terminal.canvas import Canvas
from common.ui.help import HelpPage, help_page
from common.ui.labels import clock
from common.ui.stage import Venue
from common.ui.themes import ACCENT, DIM, STRONG
from common.ui.widgets import key_label

_YARD = Layout("", ("#########", "#....+.2#", "#.#1#.#+#", "#+...+..#", "#########"))
_BOMB_CELL = 12
_ENDGAME = Layout("", ("#" * 15, "####..+...*...#", "#..#.1...2.#..#", "#...h...+..####", "#" * 15))
_FALLING_CELLS = (19, 20, 54, 55)


def draw_preview(canvas: Canvas, terms: Terms) -> None:
    layout = terms.layout or _sample_map()
    view = _view(Board.set_up(layout, terms.rules, terms.seats, Dice(0)), terms.rules)
    if SMALL.of(view.grid)[0] > canvas.width:
        _draw_squeezed(canvas, view)
    else:
        _draw(canvas, view, SMALL)
    below = (canvas.height + view.grid.height) // 2 + 1
    canvas.centre(below, layout.title if not terms.built_in else "", DIM)


def help_pages(terms: Terms, venue: Venue) -> list[HelpPage]:
    rules = terms.rules
    figures = rules._asdict() | {
        "limit": clock(rules.time_limit_seconds),
        "closing": clock(rules.closing_start_seconds),
        "fuse_seconds": f"{rules.fuse_seconds:g}",
        "safe_seconds": f"{rules.safe_seconds:g}",
        "closing_warning_seconds": f"{rules.closing_warning_seconds:g}",
        "rounds": terms.rounds,
    }
    page = partial(help_page, "bomber_help", figures)
    holding = (
        "releases"
        if venue.terminal.reports_releases
        else "glide"
        if venue.settings.glide
        else "taps"
    )
    crates = "crates_stop" if rules.crates_stop_blasts else "crates_burn"
    ending = ["walls"] * rules.closing_walls + ["rounds"] * (terms.rounds > 1)
    return [
        page("bombs", [crates, "tip"], partial(_draw_blast, rules)),
        page("keys", [holding], partial(_draw_keys, venue)),
        page("items", [], partial(_draw_items, rules)),
        page("winning", ending, partial(_draw_endgame, rules)),
    ]


@lru_cache(maxsize=1)
def _sample_map() -> Layout:
    return generate(Dice(7))


def _view(board: Board, rules: Rules) -> View:
    return view_of(board, rules, 0)


def _draw(canvas: Canvas, view: View, scale: Scale) -> None:
    draw_field(canvas.centred(*scale.of(view.grid)), view, scale, {}, may_flash=False)


def _draw_squeezed(canvas: Canvas, view: View) -> None:
    """A map too wide for the preview gets one cell a tile."""
    wide = Canvas(*SMALL.of(view.grid))
    _draw(wide, view, SMALL)
    target = canvas.centred(view.grid.width, view.grid.height)
    for y in range(wide.height):
        for x in range(0, wide.width, 2):
            target.text(x // 2, y, wide.chars[y][x], wide.styles[y][x])


def _draw_blast(rules: Rules, canvas: Canvas) -> None:
    board = Board.set_up(_YARD, rules._replace(closing_walls=False), 2, Dice(0))
    board.fighters[0] = board.fighters[0]._replace(cell=19)
    board.bombs.append(Bomb(_BOMB_CELL, 0, rules.range, explodes_at=0))
    _draw(canvas.region(0, 0, 36, 10), _view(board, rules), LARGE)
    canvas.centre(4, "►", ACCENT)
    step(board, rules._replace(closing_walls=False), {})
    _draw(canvas.region(40, 0, 36, 10), _view(board, rules), LARGE)


def _draw_keys(venue: Venue, canvas: Canvas) -> None:
    for seat, key_set in enumerate(KEY_SETS):
        half = canvas.region(seat * 38, 0, 38, 10)
        walking, bomb = key_names(venue.bindings, key_set)
        up, left, down, right = (f"[ {key_label(key)} ]" for key in walking)
        draw_sprite(half.region(17, 1, 4, 2), 0, 0, sprites.fighter(seat), LARGE)
        half.centre(4, up, STRONG)
        half.centre(5, f"{left} {down} {right}", STRONG)
        half.centre(7, " ".join(f"[ {key_label(key)} ]" for key in bomb), STRONG)
        half.centre(8, tr("hint.bomb"), DIM)


def _draw_items(rules: Rules, canvas: Canvas) -> None:
    for place, item in enumerate(each for each in ITEMS if rules.drops.get(each)):
        entry = canvas.region(2 + place % 2 * 38, 1 + place // 2 * 3, 36, 2)
        draw_sprite(entry, 0, 0, sprites.item(item), LARGE)
        entry.text(6, 0, tr(f"bomber_help.{item}", **rules._asdict()), STRONG)
        entry.text(6, 1, tr("item.star", points=rules.points.get(item, 0)), DIM)


def _draw_endgame(rules: Rules, canvas: Canvas) -> None:
    board = Board.set_up(_ENDGAME, rules, 2, Dice(0))
    board.falling = [FallingWall(cell, 0) for cell in _FALLING_CELLS if rules.closing_walls]
    _draw(canvas, _view(board, rules), LARGE)
