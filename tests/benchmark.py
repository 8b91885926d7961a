"""Drives the real program through a pty and prints how fast and how light it is.

    .venv/bin/python -m tests.benchmark [PART ...]

Linux only, since it reads /proc. Run it on a machine that is doing nothing else.
"""

import json
import os
import random
import re
import resource
import select
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

from common.storage.leaderboard import leaderboard_path
from common.storage.results import HEADER
from tests.support.matches import ROOT, write
from tests.support.terminal import DOWN, ENTER, LEFT, RIGHT, UP, Terminal, run

MAIN = str(ROOT / "main.py")
# Runs the program unchanged, but notes when each tick is played.
TICK_LOGGER = """
import atexit, json, sys, time
sys.path.insert(0, sys.argv.pop(1))
import main
from common.session import Session
times, advance, log = [], Session.advance, sys.argv.pop(1)
Session.advance = lambda self: (times.append(time.monotonic()), advance(self))[1]
atexit.register(lambda: json.dump(times, open(log, "w")))
main.main()
"""


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def drain(terminal, seconds):
    """Bytes that arrive, without the cost of emulating a screen."""
    total, end = 0, time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        if select.select([terminal.master], [], [], left)[0]:
            total += len(os.read(terminal.master, 65536))
    return total


def cpu_seconds(terminal):
    return int(Path(f"/proc/{terminal.process.pid}/schedstat").read_text().split()[0]) / 1e9


def megabytes(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


def time_until(terminal, wanted):
    start, seen = time.perf_counter(), b""
    while wanted not in seen:
        seen += os.read(terminal.master, 65536)
    return time.perf_counter() - start


def launch(python):
    def once(*arguments, wanted):
        with Terminal(*arguments, program=[python]) as terminal:
            start = time.perf_counter()
            time_until(terminal, wanted) if wanted else terminal.process.wait()
            return time.perf_counter() - start

    pairs = [(once("-c", "pass", wanted=None), once(MAIN, wanted=b"Quit")) for _ in range(31)]
    bare, menu = (statistics.median(column) * 1000 for column in zip(*pairs[1:], strict=True))
    print(f"launch to menu: {menu:.0f} ms, {menu / bare:.1f} x python -c pass ({bare:.1f} ms)")


def latency(python):
    chance, delays = random.Random(1), []
    with Terminal(MAIN, "bomber", "--players", "human", "idle", program=[python]) as terminal:
        terminal.wait_for_play()
        for key in "da" * 100:
            drain(terminal, chance.uniform(0.2, 0.25))
            os.write(terminal.master, key.encode())
            delays.append(time_until(terminal, b"P1") * 1000)
    median, worst = statistics.median(delays), percentile(delays, 0.99)
    print(f"key to screen: {median:.1f} ms median, {worst:.1f} ms at the 99th percentile")


def output(python):
    with Terminal(
        MAIN, "bomber", "--seed", "1", "--players", "normal", "normal", program=[python]
    ) as terminal:
        terminal.wait_for("Time")
        drain(terminal, 2)
        print(f"output, two normal bots: {drain(terminal, 40) / 40 / 1000:.2f} kB/s")
    with Terminal(MAIN, "bomber", "--players", "human", "human", program=[python]) as terminal:
        terminal.wait_for_play()
        # No rest: two steps, a bomb, round the corner, and to and fro until it goes off.
        first = [*"dd", " a", *"as", *["s", "w"] * 8]
        second = [LEFT, LEFT, ENTER + RIGHT, RIGHT, UP, *[UP, DOWN] * 8]
        total, start = 0, time.monotonic()
        for _ in range(5):
            for keys in [*zip(first, second, strict=True), ("w", DOWN), ("w", DOWN)]:
                os.write(terminal.master, "".join(keys).encode())
                total += drain(terminal, 1 / 6)
        print(f"output, two busy humans: {total / (time.monotonic() - start) / 1000:.2f} kB/s")


def idle(python):
    for name, arguments, keys in (
        ("menu", [], ""),
        ("pause", ["bomber"], "p"),
        ("card", ["arena"], ""),
    ):
        with Terminal(MAIN, *arguments, program=[python]) as terminal:
            drain(terminal, 1)
            terminal.send(keys)
            drain(terminal, 1.5)
            before, written = cpu_seconds(terminal), drain(terminal, 10)
            share = (cpu_seconds(terminal) - before) / 10
            print(f"idle, {name}: {written} bytes, {share:.2%} of a core")


def playing(python):
    chance = random.Random(1)
    rules = write(
        Path(os.environ["BLASTDECK_HOME"], "tough.toml"), 'base="classic"\nlives=30\nmax_lives=30'
    )
    with Terminal(
        MAIN, "bomber", "--seed", "1", "--rules", str(rules), program=[python]
    ) as terminal:
        terminal.wait_for_play()
        before, start = cpu_seconds(terminal), time.monotonic()
        for _ in range(180):
            os.write(terminal.master, chance.choice("wasdsd ").encode())
            drain(terminal, 1 / 6)
        share = (cpu_seconds(terminal) - before) / (time.monotonic() - start)
        print(f"playing against normal: {share:.1%} of a core, {megabytes(terminal):.1f} MB")


def party(python):
    os.mkdir(os.environ["BLASTDECK_HOME"])
    match = ["bomber", "--map", "hard", "--seed", "1", "--players", *["hard"] * 4]
    log = Path(os.environ["BLASTDECK_HOME"], "ticks.json")
    with Terminal("-c", TICK_LOGGER, str(ROOT), str(log), *match, program=[python]) as terminal:
        drain(terminal, 62)
        terminal.send("\x03").exit_code()
    times = json.loads(log.read_text())
    on_time = statistics.mean(at - times[0] - tick / 60 < 1 / 60 for tick, at in enumerate(times))
    rate = (len(times) - 1) / (times[-1] - times[0])
    print(f"four hard bots: {rate:.2f} ticks a second, {on_time:.2%} within a tick of their time")
    with Terminal(MAIN, *match, program=[python]) as terminal:
        sizes = []
        for _ in range(20):
            terminal.wait_for("skip to the result").send(ENTER).wait_for("rematch")
            sizes.append(megabytes(terminal))
            terminal.wait_for("Time ", nudge="r")
    print(
        f"memory after matches 1, 5, 10 and 20: {[round(sizes[at], 1) for at in (0, 4, 9, 19)]} MB"
    )


def simulate(python):
    def timed(game, games, *options):
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        arguments = [game, "--players", "normal", "normal", "--games", games, "--seed", 1, *options]
        report = json.loads(run("simulate", *arguments, "--json", program=[python, MAIN]).stdout)
        return report, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - sum(before[:2])

    report, seconds = timed("bomber", 40, "--map", "medium")
    print(
        f"simulate bomber: {report['games'] * report['mean_length'] / seconds:.0f} game s a second"
    )
    report, seconds = timed("arena", 5000)
    print(f"simulate arena: {report['games'] / seconds:.0f} games a second")


def leaderboard(python):
    for count in (10_000, 100_000):
        rows = (
            f"2026-01-01T00:00:00Z\tbomber\tclassic\teasy\teasy\t王{n}\t{n * 7 % 999}\t90"
            for n in range(count)
        )
        write(leaderboard_path(), "\n".join([*HEADER, *rows]))
        with Terminal(MAIN, program=[python]) as terminal:
            terminal.wait_for("Quit").send(DOWN * 2).wait_for("► Leaderboard").send(ENTER)
            print(
                f"leaderboard of {count} results: {time_until(terminal, b'Opponent') * 1000:.0f} ms"
            )


def main():
    parts = {
        part.__name__: part
        for part in (launch, latency, output, idle, playing, party, simulate, leaderboard)
    }
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        venv.create(f"{folder}/clean")
        python = f"{folder}/clean/bin/python"
        subprocess.run([python, "--version"], check=True)
        for name in sys.argv[1:] or parts:
            os.environ.update(BLASTDECK_HOME=f"{folder}/{name}", LANG="C.UTF-8")
            parts[name](python)


if __name__ == "__main__":
    main()
