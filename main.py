#!/usr/bin/env python3
# /// script
# requires-python = ">=3.11"
# dependencies = ["rich>=13", "windows-curses>=2.4; sys_platform == 'win32'"]
# ///
"""Blastdeck: hands the games to the command line."""

import os
import sys


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - a bare clone runs on whatever python3 is
        sys.exit("blastdeck: Python 3.11 or newer is needed; this is " + sys.version.split()[0])
    # Installed, these packages live inside `blastdeck`, because PyPI has others of their names.
    sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))
    try:
        import arena
        import bomber
        from common.commands.dispatch import run
    except KeyboardInterrupt:
        return 130

    return run({"bomber": bomber.load, "arena": arena.load}, sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
