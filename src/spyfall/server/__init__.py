"""Private. The path of a command, the connections and the routes."""

__all__: list[str] = []
