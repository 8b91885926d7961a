"""Turns a terminal's bytes into events, however the bytes are split on their way here."""

import codecs
from collections.abc import Callable

from common.terminal.events import Event, Key, Paste, key_for
from common.terminal.sequences import Reply, interpret

ESC = "\x1b"
_PASTE_START, _PASTE_END = "200~", "\x1b[201~"
_LONGEST = 4096  # characters kept of a sequence or a paste


class Decoder:
    """A state machine that takes one character at a time. Each state is a method."""

    def __init__(self, encoding: str = "utf-8") -> None:
        self._characters = codecs.getincrementaldecoder(encoding)(errors="ignore")
        self._state: Callable[[str], None] = self._plain
        self._collected = ""
        self._tail = ""
        self._to_skip = 0
        self._events: list[Event | Reply] = []

    @property
    def patience(self) -> float | None:
        """Seconds of silence after which to call `give_up`. None while nothing is unfinished."""
        if self._state == self._plain:
            return None
        return 0.04 if self._state == self._escape else 0.5 if self._state == self._paste else 0.2

    def feed(self, data: bytes) -> list[Event | Reply]:
        for char in self._characters.decode(data):
            self._state(char)
        events, self._events = self._events, []
        return events

    def give_up(self) -> list[Event | Reply]:
        """Nothing more came, so a lone ESC was the Esc key."""
        state, self._state = self._state, self._plain
        if state == self._escape:
            return [Key("escape")]
        return [Paste(self._collected)] if state == self._paste else []

    def _enter(self, state: Callable[[str], None]) -> None:
        self._state, self._collected, self._tail = state, "", ""

    def _plain(self, char: str) -> None:
        self._state = self._escape if char == ESC else self._plain
        if char != ESC:
            self._events.append(key_for(char))

    def _escape(self, char: str) -> None:
        if char in "[O":
            self._enter(self._sequence)
        elif char in "]P_^X":
            self._enter(self._string)
        elif char < " ":
            self._events.append(Key("escape"))
            self._plain(char)
        else:  # Alt and a key, or the end of a string
            self._enter(self._plain)

    def _sequence(self, char: str) -> None:
        if char < " " or char > "~":
            self._plain(char)
        elif char < "@":
            self._collected = (self._collected + char)[:_LONGEST]
        elif (body := self._collected + char) == _PASTE_START:
            self._enter(self._paste)
        elif body in ("M", "["):  # an old-style mouse report, or a Linux console's F key
            self._to_skip = 3 if body == "M" else 1
            self._enter(self._skip)
        else:
            self._enter(self._plain)
            if event := interpret(body):
                self._events.append(event)

    def _skip(self, char: str) -> None:
        self._to_skip -= 1
        if char < " ":
            self._plain(char)
        elif not self._to_skip:
            self._enter(self._plain)

    def _string(self, char: str) -> None:
        """A report that nobody here asked for, such as a window title."""
        if char == "\a":
            self._enter(self._plain)
        elif char < " ":
            self._plain(char)

    def _paste(self, char: str) -> None:
        self._collected = (self._collected + char)[:_LONGEST]
        self._tail = (self._tail + char)[-len(_PASTE_END) :]
        if self._tail == _PASTE_END:
            self._events.append(Paste(self._collected.removesuffix(_PASTE_END)))
            self._enter(self._plain)
