"""Private. Who is here: seats, devices and the host; the commands they send and the views they get."""

__all__: list[str] = []
