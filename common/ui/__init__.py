"""The one loop, its scenes and their widgets."""
