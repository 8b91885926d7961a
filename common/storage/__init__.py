"""The user's folder and every file format."""
