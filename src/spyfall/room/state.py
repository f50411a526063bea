"""A room: the one document that is saved for a table."""

from collections.abc import Mapping
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from spyfall.rules.match import Match
from spyfall.rules.pack import Location, Pack
from spyfall.rules.refusal import Refused, RuleReason
from spyfall.rules.settings import Seat

FORMAT = 2
BUILT_IN = "builtin"
FACES = 16

Device = str  # The hash of a device's token. A bot's is "bot:" and its seat, which no hash can be.
BotLevel = Literal["easy", "normal", "hard"]
Farewell = Literal["removed", "moved", "denied"]
EventKind = Literal[
    "left",
    "removed",
    "renamed",
    "gave_host",
    "took_host",
    "became_host",
    "took_up_table",
    "locked",
    "unlocked",
    "configured",
    "chose_locations",
    "started_clock",
    "paused",
    "resumed",
    "skipped_turn",
    "voided",
    "ended",
    "outage",
    "used_tv",
    "ignored_tv",
]
Beat = Literal["ballots", "acquittal", "suspense", "spy", "verdict", "points", "podium"]
Setting = int | bool | str


class Player(Struct, frozen=True):
    name: str
    device: Device
    seated_at: float = 0
    face: int | None = None  # None only until `faces.hand_out`.

    @property
    def bot(self) -> bool:
        return self.device.startswith("bot:")


class Presence(Struct, frozen=True):
    """A lease, so that a device whose server died stops counting as here with nobody saying so."""

    until: float
    state: Literal["online", "offline", "away"] = "online"
    lost_at: float | None = None  # When its connection was last alive, if a server saw it end.


class Deck(Struct, frozen=True):
    """Which pack, less which locations. The pack itself is stored beside the room, not in it."""

    pack: str = BUILT_IN
    off: tuple[str, ...] = ()
    edition: int = 0

    def locations(self, pack: Pack) -> list[Location]:
        off = set(self.off)
        return [location for location in pack.locations if location.id not in off]


class SeatRequest(Struct, frozen=True):
    number: int
    device: Device
    seat: Seat
    expires: float


class Notice(Struct, frozen=True, omit_defaults=True):
    """Something the whole table must know of a seat. Repeats are counted, so none can push another out."""

    kind: Literal["look", "claim", "moved"]
    seat: Seat
    times: int = 1
    beside: Seat | None = None  # For a move: who else is on the device that got the seat.
    before_deal: bool = False  # Made between rounds, so the coming deal must not wipe it.


class Person(Struct, frozen=True):
    """A seat, with the name it had at the time."""

    id: Seat
    name: str


class Event(Struct, frozen=True, omit_defaults=True):
    """Something that changed the game for everybody. Screens tell a new one by its number."""

    number: int
    kind: EventKind
    by: Person | None = None
    target: Person | None = None
    changed: dict[str, Setting] = {}  # The new name, or the new settings.


class Remark(Struct, frozen=True):
    text: str
    text_en: str | None = None


class Stage(Struct, frozen=True, omit_defaults=True):
    """Whether a TV is showing the room, and what is left of its ceremony."""

    tv_until: float | None = None
    wanted: bool = True
    beats: tuple[Beat, ...] = ()
    beat_ends: float = 0

    @property
    def tv(self) -> Literal["leads", "follows"] | None:
        if self.tv_until is None:
            return None
        return "leads" if self.wanted else "follows"


class Room(Struct, frozen=True, kw_only=True, gc=False):
    format: int = FORMAT
    code: str
    match: Match = Match()
    step: int = 0
    players: dict[Seat, Player] = {}
    seats_given: int = 0
    host: Seat | None = None
    locked: bool = False
    call_url: str | None = None
    bot_level: BotLevel = "normal"
    deck: Deck = Deck()
    dealt_from: Deck | None = None
    presence: dict[Device, Presence] = {}
    farewells: dict[Device, Farewell] = {}
    seat_requests: tuple[SeatRequest, ...] = ()
    applied: str = ""  # Fingerprints of the latest commands, end to end.
    applied_outside: str = ""
    applied_by: dict[Seat, str] = {}  # Each device's own latest, under its first seat.
    back_at: float = 0  # The end of the latest outage that has been ruled on.
    events: tuple[Event, ...] = ()
    stage: Stage = Stage()
    departed: dict[Seat, str] = {}
    departed_faces: dict[Seat, int | None] = {}
    deals: int = 0
    # These start afresh with each deal.
    opened: tuple[Seat, ...] = ()
    notices: tuple[Notice, ...] = ()
    remarks: dict[Seat, Remark] = {}
    void_cause: Event | None = None
    early_end: Event | None = None

    @property
    def deck_in_play(self) -> Deck:
        return self.dealt_from or self.deck

    @property
    def packs(self) -> set[str]:
        return {self.deck.pack, self.deck_in_play.pack}

    def seats_of(self, device: Device | None) -> list[Seat]:
        return [seat for seat, player in self.players.items() if player.device == device]

    def people_not_on(self, *devices: Device) -> list[Seat]:
        return [
            seat for seat, player in self.players.items() if not player.bot and player.device not in devices
        ]

    def player(self, seat: Seat) -> Player:
        if seat not in self.players:
            raise Refused(RuleReason.NO_SUCH_PLAYER)
        return self.players[seat]

    def with_match(self, match: Match) -> "Room":
        """`step` counts changes of phase, which are public, so a tap can name the screen it was made on."""
        return replace(self, match=match, step=self.step + (match.phase != self.match.phase))


class Moment(Struct, frozen=True):
    """All that a command needs from the world outside."""

    now: float
    rng: Random
    packs: Mapping[str, Pack]
