"""Private. Where rooms are saved."""

__all__: list[str] = []
