"""`scores`: the leaderboard as a table or as JSON, and importing the original's."""

import json
import sys
from pathlib import Path

from common.commands.dispatch import complain
from common.commands.parser import Request
from common.commands.tables import print_table, require_rich
from common.game import Games
from common.language import tr
from common.storage.leaderboard import (
    import_original,
    leaderboard_path,
    read_leaderboard,
    skipped_lines,
)
from common.storage.results import TOP, Sheet, best_first
from common.storage.settings import Preferences
from common.ui.labels import RESULT_COLUMNS, result_cells


def run(request: Request, games: Games, preferences: Preferences) -> None:
    if request.source:
        added, offered = import_original(request.source)
        _report_skipped(offered, request.source)
        said = tr("scores.imported", added=added, known=len(offered.results) - added)
        print(said, file=sys.stderr if request.json else sys.stdout)
        if not request.json:
            return
    sheet = read_leaderboard()
    _report_skipped(sheet, leaderboard_path())
    results = [each for each in best_first(sheet.results) if request.game in (None, each.game)]
    if request.json:
        print(json.dumps([result._asdict() for result in results]))
        return
    require_rich()
    for game in [request.game] if request.game else games:
        top = [result for result in results if result.game == game][:TOP]
        rows = [result_cells(place, result) for place, result in enumerate(top, 1)]
        if rows:
            headings = [tr(f"column.{column}") for column in RESULT_COLUMNS]
            print_table(tr(f"game.{game}"), headings, rows, preferences.current.symbols == "ascii")
        else:
            print(tr("scores.none_for", game=tr(f"game.{game}")))


def _report_skipped(sheet: Sheet, path: Path) -> None:
    if skipped := skipped_lines(sheet, path):
        complain(str(skipped))
