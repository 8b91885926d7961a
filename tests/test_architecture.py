import ast
import configparser

import pytest

from tests.support.matches import ROOT

PACKAGES = ("arena", "bomber", "common")
SOURCES = sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
PLATFORM = ("curses", "termios", "signal", "ctypes", "tty")


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def forbidden(package, layer):
    names = [other for other in ("arena", "bomber", "main", "tests") if other != package]
    names += PLATFORM if layer != "terminal" else []
    names += ["rich"] if layer != "commands" else []
    if layer in ("rules", "ai"):
        names += [
            f"{package}.ui",
            "common.ui",
            "common.terminal",
            "common.language",
            "time",
            "random",
        ]
    return names + [f"{package}.ai"] * (layer == "rules")


def test_imports_run_one_way():
    assert len(SOURCES) > 50
    wrong = [
        (str(path), name)
        for path in SOURCES
        for name in imports(path)
        for banned in forbidden(*path.relative_to(ROOT).parts[:2])
        if f"{name}.".startswith(f"{banned}.")
    ]
    assert wrong == []


@pytest.mark.parametrize("package", [*PACKAGES, "data"])
def test_every_folder_is_listed_for_the_wheel(package):
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg")
    files = (
        path for path in (ROOT / package).rglob("*") if path.suffix in (".py", ".txt", ".toml")
    )
    needed = {".".join(("blastdeck", *path.relative_to(ROOT).parts[:-1])) for path in files}
    assert needed <= set(setup["options"]["packages"].split())
