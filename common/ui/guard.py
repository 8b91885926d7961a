"""Keeps the keys of a match that has just ended from answering the screen that follows it."""

_SETTLING = 0.35  # seconds after the screen opens in which nothing counts
_LULL = 0.4  # someone still hammering keys leaves no gap this long
_REPEAT_GAP = 0.12
_GIVE_UP_AFTER = 3.0  # by then someone who keeps pressing means it


class KeyGuard:
    def __init__(self, now: float) -> None:
        self._opened_at = now
        self._last_key_at = float("-inf")
        self._is_up = True
        self._echo = ""

    def saw_key(self, when: float) -> None:
        self._last_key_at = when

    def allows(self, name: str, now: float) -> bool:
        gap, age = now - self._last_key_at, now - self._opened_at
        self._last_key_at = now
        if self._is_up:
            if age < _SETTLING or gap < (_LULL if age < _GIVE_UP_AFTER else _REPEAT_GAP):
                return False
            self._is_up = False
        elif name == self._echo and gap < _REPEAT_GAP:
            return False
        self._echo = ""
        return True

    def ignore_repeats_of(self, name: str) -> None:
        """The key that has just answered one question must not answer the next by being held."""
        self._echo = name
