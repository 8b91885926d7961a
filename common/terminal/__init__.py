"""The only code that touches curses, termios, signals or the Windows console."""
