"""The rules. They never draw, sleep, read a clock or build a sentence."""
