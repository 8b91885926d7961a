"""What the games share. Nothing here knows a game."""
