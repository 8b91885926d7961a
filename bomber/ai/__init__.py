"""The computer players. They get a seat's view and nothing more."""
