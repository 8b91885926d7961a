"""The commands and their arguments."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from common.chance import fresh_seed
from common.commands.flags import THEMES
from common.game import HUMAN, MOST_HUMANS, OUTSIDE, AnyGame, Games
from common.language import LANGUAGES, tr
from common.problem import Problem
from common.schema import one_of
from common.session import Setup
from common.version import VERSION

Request = argparse.Namespace


class _Answered(Exception):
    """--help or --version has been printed."""


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(add_help=False, allow_abbrev=False, **settings)
        self.add_argument("-h", "--help", action="help", help=tr("flag.help"))
        self.add_argument("--version", action="version", version=f"blastdeck {VERSION}")
        # Declared for the help text alone: flags.py has already taken them out.
        self.add_argument("--lang", metavar="|".join(LANGUAGES), help=tr("flag.lang"))
        self.add_argument("--theme", metavar="NAME", help=", ".join(THEMES))
        self.add_argument("--ascii", action="store_true", help=tr("flag.ascii"))

    def error(self, message: str) -> NoReturn:
        raise Problem("cli.usage", cause=message, command=self.prog)

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        raise _Answered


def parse(games: Games, arguments: list[str]) -> Request | None:
    """None when there is nothing left to do."""
    loaded = [load() for load in games.values()]
    parser = _Parser(prog="blastdeck", description=tr("cli.about"))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, about: str) -> _Parser:
        return commands.add_parser(name, help=about, description=about)

    for game in loaded:
        play = command(game.name, tr(f"tagline.{game.name}"))
        _add_match_arguments(play, game, default=[HUMAN, "normal"])
        play.set_defaults(game=game.name)

    scores = command("scores", tr("cli.scores"))
    scores.add_argument("game", nargs="?", type=str.lower, choices=list(games))
    scores.add_argument("--json", action="store_true", help=tr("flag.json"))
    scores.add_argument(
        "--import", dest="source", type=Path, metavar="FILE", help=tr("flag.import")
    )

    simulate = command("simulate", tr("cli.simulate"))
    simulated = simulate.add_subparsers(dest="game", required=True)
    for game in loaded:
        _add_simulate_arguments(simulated.add_parser(game.name, help=tr(f"game.{game.name}")), game)

    replay = command("replay", tr("cli.replay"))
    replay.add_argument("file", nargs="?", type=Path, metavar="FILE", help=tr("flag.recording"))
    replay.add_argument("--check", action="store_true", help=tr("flag.check"))

    check = command("check", tr("cli.check"))
    kinds = [*(kind for game in loaded for kind in game.checks), "rules", "animation"]
    check.add_argument("kind", type=str.lower, choices=kinds)
    check.add_argument("file", type=Path, metavar="FILE")
    try:
        return parser.parse_args(arguments)
    except _Answered:
        return None


def requested_setup(request: Request, games: Games, humans: int = MOST_HUMANS) -> Setup:
    game = games[request.game]()
    players = tuple(_player(name, game, humans > 0) for name in request.players)
    if len(players) not in game.seats:
        seats = "/".join(map(str, game.seats))
        raise Problem("cli.seats", game=game.name, seats=seats, found=len(players))
    if players.count(HUMAN) > humans:
        raise Problem("cli.many_humans", limit=humans)
    options = {option.name: getattr(request, option.name) for option in game.options}
    seed = fresh_seed() if request.seed is None else request.seed
    return Setup(game, game.prepare(options, len(players)), players, seed)


def _player(name: str, game: AnyGame, may_be_human: bool) -> str:
    if name.lower().startswith(OUTSIDE):
        from common.tournament.process import find_program

        find_program(name[len(OUTSIDE) :])
        return OUTSIDE + name[len(OUTSIDE) :]
    try:
        return one_of(name, (*[HUMAN] * may_be_human, *game.bots, f"{OUTSIDE}COMMAND"))
    except Problem as problem:
        raise problem.at("--players") from None


def _add_match_arguments(parser: _Parser, game: AnyGame, default: list[str] | None) -> None:
    known = ", ".join([*[HUMAN] * bool(default), *game.bots, f"{OUTSIDE}COMMAND"])
    parser.add_argument(
        "--players", nargs="+", metavar="P", default=default, required=not default, help=known
    )
    for option in game.options:
        about = tr(f"flag.{option.name}", default=option.default)
        parser.add_argument(f"--{option.name}", default=option.default, help=about)
    parser.add_argument("--seed", type=int, metavar="N", help=tr("flag.seed"))


def _add_simulate_arguments(parser: _Parser, game: AnyGame) -> None:
    _add_match_arguments(parser, game, default=None)
    parser.add_argument("--games", type=_up_to(10**8), default=100, help=tr("flag.games"))
    parser.add_argument("--jobs", type=_up_to(60), default=1, help=tr("flag.jobs"))
    parser.add_argument("--record", type=Path, metavar="DIR", help=tr("flag.record"))
    parser.add_argument("--json", action="store_true", help=tr("flag.json"))


def _up_to(limit: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= limit):
            raise argparse.ArgumentTypeError(
                tr("value.out_of_range", value=text, low=1, high=limit)
            )
        return int(text)

    return count
