"""Matches without a screen, outside bots and their reports."""
