"""How the server was asked to run."""

from dataclasses import dataclass

from spyfall.rules.pack import Pack


@dataclass(frozen=True)
class Options:
    store: str
    public_url: str | None = None
    lan_url: str | None = None  # Where phones reach a server that its host opens as localhost.
    packs: tuple[Pack, ...] = ()
