"""Private. Locations: the built-in ones, readers for users' files, and decks to print."""

__all__: list[str] = []
