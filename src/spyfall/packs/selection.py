"""A pack's selection: which of its locations are switched off."""

from collections.abc import Iterable

from msgspec.structs import replace

from spyfall.rules.pack import Pack


def with_selection(pack: Pack, off: Iterable[str]) -> Pack:
    off = set(off)
    return Pack(pack.name, tuple(replace(place, enabled=place.id not in off) for place in pack.locations))
