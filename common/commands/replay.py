"""`replay`: watch a recording, or prove that it still plays out the same."""

from common.commands.parser import Request
from common.commands.play import open_screen
from common.game import Games
from common.language import tr
from common.playback import verify
from common.problem import Failure, about
from common.storage.recordings import read_recording, recording_files
from common.storage.settings import Preferences
from common.ui.labels import verdict
from common.ui.replay import ReplayScene


def run(request: Request, games: Games, preferences: Preferences) -> None:
    path = request.file or next(iter(recording_files()), None)
    if path is None:
        raise Failure("replay.none")
    with about(path):
        recording = read_recording(path)
        played = verify(recording, games)
    if request.check:
        print(tr("replay.sound", steps=played.tape.steps, verdict=verdict(played)))
    else:
        open_screen(games, preferences, lambda app: ReplayScene(app, recording))
