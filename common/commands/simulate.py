"""`simulate`: a tournament without a screen."""

import json
from contextlib import closing, nullcontext

from common.cells import shorten
from common.commands.dispatch import complain
from common.commands.parser import Request, requested_setup
from common.commands.tables import print_table, progress_bar, require_rich
from common.game import Games
from common.language import tr
from common.schema import Json
from common.session import Setup
from common.storage.settings import Preferences
from common.terminal.signals import Stopped
from common.tournament.schedule import Report, Tournament, play_all
from common.tournament.standings import standings


def run(request: Request, games: Games, preferences: Preferences) -> None:
    setup = requested_setup(request, games, humans=0)
    if not request.json:
        require_rich()
    tournament = Tournament(setup, request.games, request.record)
    reports: list[Report] = []
    stopped = None
    try:
        bar = nullcontext(None) if request.json else progress_bar(request.game, tournament.total)
        with bar as step, closing(play_all(tournament, request.jobs)) as matches:
            for report in matches:
                reports.append(report)
                if step:
                    step()
    except Stopped as interruption:
        stopped = interruption
        complain(tr("simulate.interrupted", played=len(reports), total=tournament.total))
    for message in sorted({text for report in reports for text in report.forfeits.values()})[:10]:
        complain(message)
    summary = standings(setup, reports)
    if request.json:
        print(json.dumps(summary))
    else:
        _print_summary(setup, summary, preferences.current.symbols == "ascii")
    if stopped:
        raise stopped


def _print_summary(setup: Setup, summary: Json, ascii_only: bool) -> None:
    game = setup.game
    columns = ["name", "wins", "score", "ci95", "knockouts", *game.tallies, "forfeits"]
    rows = []
    for player in summary["players"]:
        shown = {
            "name": shorten(player["name"], 30),
            "score": f"{player['score']:.3f}",
            "ci95": "{:.3f}-{:.3f}".format(*player["ci95"]),
        }
        rows.append([(player | shown)[column] for column in columns])
    title = tr("simulate.title", game=tr(f"game.{game.name}"), n=summary["games"], seed=setup.seed)
    print_table(title, [tr(f"column.{column}") for column in columns], rows, ascii_only)
    endings = ", ".join(f"{tr(f'ending.{name}')} {n}" for name, n in summary["endings"].items())
    length = tr(
        "simulate.seconds" if game.real_time else "simulate.rounds", n=summary["mean_length"]
    )
    print(tr("simulate.endings", endings=endings, draws=summary["draws"]))
    print(tr("simulate.means", length=length, first_seat=summary["first_seat_score"]))
