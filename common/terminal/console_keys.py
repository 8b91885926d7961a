"""Makes events of the Windows console's key records. It is plain logic, so it runs anywhere."""

from common.terminal.events import PRESS, RELEASE, REPEAT, Key, key_for

_VIRTUAL_KEYS = {
    0x08: "backspace", 0x09: "tab", 0x0D: "enter", 0x1B: "escape", 0x21: "page_up",
    0x22: "page_down", 0x23: "end", 0x24: "home", 0x25: "left", 0x26: "up", 0x27: "right",
    0x28: "down", 0x2D: "insert", 0x2E: "delete",
}  # fmt: skip
_A_REAL_PRESS_LASTS = 0.03  # seconds


class ConsoleKeys:
    """Some hosts fake a release along with each press, so releases must first earn our trust."""

    def __init__(self) -> None:
        self.reports_releases = False
        self._down: dict[int, tuple[Key, float]] = {}
        self._high_surrogate = ""

    def translate(self, is_down: bool, virtual_key: int, char: str, now: float) -> Key | None:
        if not is_down:
            # Named after its press: Shift or Ctrl may have changed the character since.
            key, pressed_at = self._down.pop(virtual_key, (None, now))
            self.reports_releases |= now - pressed_at >= _A_REAL_PRESS_LASTS
            return key and Key(key.name, RELEASE)
        if virtual_key in _VIRTUAL_KEYS:
            key = Key(_VIRTUAL_KEYS[virtual_key])
        elif char := self._whole(char):
            key = key_for(char)
        else:
            return None
        is_repeat = virtual_key in self._down and self.reports_releases
        self._down.setdefault(virtual_key, (key, now))
        return key._replace(motion=REPEAT if is_repeat else PRESS)

    def forget(self) -> None:
        self._down.clear()

    def _whole(self, char: str) -> str:
        """A rare Han character comes as two halves, in two records."""
        high, self._high_surrogate = self._high_surrogate, ""
        if "\ud800" <= char <= "\udbff":
            self._high_surrogate = char
            return ""
        return (
            (high + char).encode("utf-16", "surrogatepass").decode("utf-16", "ignore").strip("\0")
        )
