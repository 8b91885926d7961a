import os
import time

import pytest
from hypothesis import HealthCheck, settings

from common.language import use_language

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the program is launched many times
os.environ["TZ"] = "UTC"
time.tzset()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a user's folder of its own, and starts in English."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("BLASTDECK_HOME", str(folder))
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in ("LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANGUAGE", "NO_COLOR", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    use_language("en")
    return folder
