"""`check`: prints a player's file as the game understands it, or says what is wrong."""

from pathlib import Path

from common.commands.parser import Request
from common.game import Games
from common.storage.animations import format_animation, read_animation
from common.storage.rulebook import rulebook_for
from common.storage.settings import Preferences


def run(request: Request, games: Games, preferences: Preferences) -> None:
    print(_describe(request.kind, request.file, games), end="")


def _describe(kind: str, path: Path, games: Games) -> str:
    loaded = [load() for load in games.values()]
    if kind == "animation":
        return format_animation(read_animation(path))
    if kind == "rules":
        return rulebook_for(path, [game.rulebook for game in loaded]).describe(path)
    return next(game.checks[kind] for game in loaded if kind in game.checks)(path)
