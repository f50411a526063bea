"""The draw of the location, the spy and the roles: every secret of a round is made here."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from msgspec import UNSET, Struct, UnsetType

from spyfall.rules import translated
from spyfall.rules.pack import MIN_LOCATIONS, Location
from spyfall.rules.refusal import Refused, RuleReason
from spyfall.rules.settings import HouseRules, Seat


class Card(Struct, frozen=True):
    spy: bool
    location: str | None = None
    role: str | None = None
    role_en: str | None = None
    translations: dict[str, str] | UnsetType = UNSET  # Of the role.


class Deal(Struct, frozen=True):
    location: str
    cards: dict[Seat, Card]

    @property
    def spies(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, card in self.cards.items() if card.spy)


def left_out(played: Sequence[str], locations: Sequence[Location]) -> tuple[str, ...]:
    """The most recent locations, up to half the list, oldest first."""
    listed = {location.id for location in locations}
    recent = [location for location in played if location in listed]
    return tuple(recent[max(0, len(recent) - len(locations) // 2) :])


def deal(
    seats: Sequence[Seat],
    locations: Sequence[Location],
    played: Sequence[str],
    house: HouseRules,
    rng: Random,
) -> Deal:
    if len(locations) < MIN_LOCATIONS:
        raise Refused(RuleReason.TOO_FEW_LOCATIONS, least=MIN_LOCATIONS)
    resting = left_out(played, locations)
    location = rng.choice([location for location in locations if location.id not in resting])
    # Last round's spy stays in the draw: leaving them out would tell the table that they are innocent.
    spies = rng.sample(seats, house.spies_among(len(seats)))
    innocent = _innocent_cards(location, len(seats) - len(spies), house, rng)
    return Deal(location.id, {seat: Card(spy=True) if seat in spies else innocent.pop() for seat in seats})


def _innocent_cards(location: Location, count: int, house: HouseRules, rng: Random) -> list[Card]:
    if house.location_only or not location.roles:
        return [Card(False, location.id)] * count
    numbers = {role: number for number, role in enumerate(location.roles)}
    by_role = cards_of(location)
    different = [by_role[number] for number in numbers.values()]
    cards: list[Card] = []
    while len(cards) < count:  # Every role goes out once before any goes out again.
        cards += rng.sample(different, min(len(different), count - len(cards)))
    rng.shuffle(cards)
    return cards


@lru_cache(maxsize=256)  # Rooms at one location share its cards.
def cards_of(location: Location) -> tuple[Card, ...]:
    """One for each role, in every language, so that no phone has to ask for a translation of its secret."""
    lists = translated.roles_of(location).items()

    def card(number: int) -> Card:
        translations = {language: roles[number] for language, roles in lists}
        return Card(False, location.id, location.roles[number], **translated.role_fields(translations))

    return tuple(map(card, range(len(location.roles))))
