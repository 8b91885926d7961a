"""A seat played by another program, one JSON object a line."""

import json
import time
from typing import Any

from common.cells import shorten
from common.chance import Dice
from common.game import OUTSIDE
from common.language import tr
from common.session import Forfeit, Setup
from common.tournament.process import LINE_LIMIT, LineProcess

PROTOCOL = 1
FIRST_ANSWER_SECONDS = 10
ANSWER_SECONDS = 2
LIVE_WAIT_SECONDS = 0.003  # enough for a quick bot to move on the very tick it was asked


class OutsideBot:
    def __init__(self, setup: Setup, seat: int, dice: Dice, live: bool) -> None:
        self._command = setup.players[seat].removeprefix(OUTSIDE)
        self._interpreter = setup.game.interpreter()
        self._live = live
        self._allowed = FIRST_ANSWER_SECONDS
        self._deadline: float | None = None  # set while a question is open
        self._process = LineProcess(self._command)
        start = {
            "type": "start",
            "protocol": PROTOCOL,
            "game": setup.game.name,
            "you": seat,
            "seed": dice.between(0, 2**31 - 1),
            "rules": setup.game.public_rules(setup.terms),
        }
        self._process.send(json.dumps(start))

    def decide(self, view: Any) -> Any:
        patience = 0.0
        if self._deadline is None:
            question = self._interpreter.question(view)
            if question is None:
                return None
            self._process.send(json.dumps({"type": "observe", **question}))
            self._deadline = time.monotonic() + self._allowed
            patience = LIVE_WAIT_SECONDS if self._live else self._allowed
        line = self._process.receive(patience)
        if line is not None:
            self._deadline, self._allowed = None, ANSWER_SECONDS
            return self._understand(line, view)
        if not self._live or time.monotonic() > self._deadline:
            raise self._forfeit("bot.timed_out", seconds=self._allowed)
        return None

    def close(self) -> None:
        self._process.close()

    def _understand(self, line: bytes, view: Any) -> Any:
        if not line:
            raise self._forfeit("bot.exited")
        sent = shorten(line[:200].decode(errors="replace").strip(), 80)
        if len(line) >= LINE_LIMIT:
            raise self._forfeit("bot.flooded", sent=sent)
        try:
            return self._interpreter.command(json.loads(line), view)
        except (ValueError, RecursionError):
            raise self._forfeit("bot.nonsense", sent=sent) from None

    def _forfeit(self, key: str, **values: Any) -> Forfeit:
        self._process.close(politely=False)
        complaint = self._process.last_complaint()
        said = tr("bot.last_words", text=shorten(complaint, 120)) if complaint else ""
        return Forfeit(key, command=self._command, said=said, **values)
