"""The public list of locations that a round is dealt from."""

from msgspec import Struct

MIN_LOCATIONS = 3


class Knowledge(Struct, frozen=True, omit_defaults=True):
    """What a pack tells bots about a location: topics by how someone there answers, and telling words."""

    yes: tuple[str, ...] = ()
    depends: tuple[str, ...] = ()
    no: tuple[str, ...] = ()
    words: tuple[str, ...] = ()


class Location(Struct, frozen=True, omit_defaults=True):
    """Built-in locations have Spanish in `name` and `roles`; a user's have whatever was typed, and no English."""

    id: str
    name: str
    roles: tuple[str, ...] = ()
    picture: str = ""
    name_en: str | None = None
    roles_en: tuple[str, ...] = ()
    enabled: bool = True
    knowledge: Knowledge | None = None


class Pack(Struct, frozen=True):
    name: str
    locations: tuple[Location, ...]
