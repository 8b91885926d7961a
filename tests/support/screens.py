"""A way to every screen. Each takes a desk at the main menu and leaves it on that screen."""

from common.storage.folders import user_folder
from common.storage.leaderboard import add_result
from common.storage.recordings import record, write_recording
from common.storage.results import Result
from common.storage.saves import save_path, write_save
from common.ui import help as how_to_play
from common.ui import kept, leaderboard, recent, settings, setup
from tests.support.desk import Desk
from tests.support.matches import bot_session, play, write

SCREENS = {}


def screen(way):
    SCREENS[way.__name__] = way
    return way


def visit(name, **desk_settings) -> Desk:
    desk = Desk(**desk_settings)
    SCREENS[name](desk)
    return desk.wait(0)


def opened(desk, module, *arguments):
    module.show(desk.app, *arguments)
    return desk.wait(0)


def short_rules(seconds=2):
    text = f'base = "classic"\ntime_limit_seconds = {seconds}\nclosing_start_seconds = 0\n'
    return write(user_folder() / "rules/bomber/short.toml", text).stem


def store_recording():
    session = play(bot_session("bomber", "idle", "idle", rules=short_rules(5)))
    recording = record(session)._replace(date="2026-01-02T03:04:05Z")
    write_recording(user_folder() / "replays/best.json", recording)


@screen
def menu(desk):
    desk.wait(3)


@screen
def too_small(desk):
    desk.resize(60, 9)


@screen
def setup_bomber(desk):
    opened(desk, setup, "bomber").press("down", "down")


@screen
def setup_hard_map(desk):
    opened(desk, setup, "bomber").press("up", "up", "up", "up", "left")


@screen
def setup_arena(desk):
    opened(desk, setup, "arena").press("down", "down", "left")


@screen
def help_choice(desk):
    opened(desk, how_to_play)


def help_page(game, number):
    def way(desk):
        opened(desk, setup, game).press("?", *["right"] * number)

    SCREENS[f"help_{game}_{number + 1}"] = way


for each_game in ("bomber", "arena"):
    for each_number in range(4):
        help_page(each_game, each_number)


@screen
def settings_page(desk):
    opened(desk, settings).press("up", "up")


@screen
def rebinding(desk):
    opened(desk, settings).press("up", "enter", "enter", "d")


@screen
def top_ten(desk):
    for place, name in enumerate(["Ann Lee", "王小明", "十六格的名字剛好", "=SUM(A1)"] * 3):
        date, opponent = "2026-01-02T03:04:05Z", ("normal", "human")[place % 2]
        add_result(Result(date, "bomber", "classic", "medium", opponent, name, 90 * place, 75))
    opened(desk, leaderboard)


@screen
def empty_top_ten(desk):
    opened(desk, leaderboard)


@screen
def replays(desk):
    store_recording()
    opened(desk, recent)


@screen
def replaying(desk):
    replays(desk)
    desk.press("enter", "space")


@screen
def kept_matches(desk):
    session = bot_session("arena", "human", "hard")
    session.id = "abc"
    write_save(save_path(session), session)
    opened(desk, kept)


@screen
def confirmation(desk):
    kept_matches(desk)
    desk.press("x")


@screen
def countdown(desk):
    desk.start("bomber", "human", "human").wait(0.1)


@screen
def bombing(desk):
    desk.start("bomber", "human", "human").wait(2.1).press("d", "d", "space", "a", "a", "s")
    desk.press("left", "enter").wait(1.4)


@screen
def party(desk):
    players = ("human", "idle", "idle", "idle")
    desk.start("bomber", *players, map="hard", rules="arcade", rounds="3").wait(2.1).press("space")


@screen
def closing_walls(desk):
    desk.start("bomber", "human", "idle", map="medium", rules=short_rules(60)).wait(2.3)


@screen
def scoreboard(desk):
    desk.start("bomber", "human", "human", rounds="2").blow_up().wait(1.5)


@screen
def pause(desk):
    desk.start("bomber", "human", "idle").wait(2.5).press("p")


@screen
def name_prompt(desk):
    desk.start("bomber", "human", "human").blow_up().wait(5)


@screen
def new_record(desk):
    name_prompt(desk)
    desk.press("A", "安", "enter")


@screen
def defeat(desk):
    desk.start("bomber", "human", "idle").blow_up().wait(5)


@screen
def drawn_match(desk):
    desk.start("bomber", "idle", "idle", "idle", "idle", rules=short_rules()).wait(9)


@screen
def duel(desk):
    desk.start("arena", "human", "normal", seed=3)


@screen
def duel_hit(desk):
    duel(desk)
    desk.press("enter", gap=0.45)


@screen
def lay_question(desk):
    duel(desk)
    desk.press("enter", gap=4).press("l")


@screen
def curtain(desk):
    desk.start("arena", "human", "human", seed=3).press("enter")
    desk.press("enter", gap=4).press("l", "y", gap=4)


@screen
def battle_log(desk):
    duel(desk)
    desk.press("enter", "l", "y", gap=20).press("tab")


@screen
def duel_won(desk):
    desk.start("arena", "human", "human", seed=3).play_cards().wait(9)
