"""Private. The game as pure functions: time and chance are arguments, and nothing here does I/O."""

__all__: list[str] = []
