"""Where the built-in files and the player's own files are."""

import os
import sys
from pathlib import Path

BUILT_IN = Path(__file__).parents[2] / "data"


def user_folder() -> Path:
    if chosen := os.environ.get("BLASTDECK_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()
    if sys.platform == "win32":
        data = os.environ.get("APPDATA") or "~/AppData/Roaming"
    elif sys.platform == "darwin":
        data = "~/Library/Application Support"
    else:
        data = os.environ.get("XDG_DATA_HOME", "")
        data = data if os.path.isabs(data) else "~/.local/share"
    return Path(os.path.expanduser(data)) / "blastdeck"


def files_in(folder: Path, suffix: str) -> list[Path]:
    """The visible files of one kind, by name. A folder that cannot be listed has none."""
    try:
        names = sorted(os.listdir(folder))
    except OSError:
        return []
    return [folder / name for name in names if name.lower().endswith(suffix) and name[0] != "."]


def saves_folder() -> Path:
    return user_folder() / "saves"
