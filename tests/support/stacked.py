"""A random source that a test can stack, so that the real deal runs and gives the cards a story needs."""

from random import Random

from spyfall.rules.deal import Card
from spyfall.rules.pack import Location


class Stacked(Random):
    """Whatever is left as None is drawn fairly."""

    location = None
    spies = None
    opener = None
    swap_two_roles = False

    def __init__(self, seed):
        super().__init__(seed)
        # Roles have a stream of their own, so that stacking one secret leaves every other draw as it was.
        self._roles = Random(seed)

    def choice(self, options):
        if self.location and isinstance(options[0], Location):
            return {option.id: option for option in options}[self.location]
        if self.opener and isinstance(options[0], str):
            return self.opener
        return super().choice(options)

    def sample(self, options, count):
        if isinstance(options[0], Card):
            return self._roles.sample(options, count)
        if self.spies:
            assert len(self.spies) == count, f"the deal has {count} spies"
            return list(self.spies)
        return super().sample(options, count)

    def shuffle(self, cards):
        self._roles.shuffle(cards)
        if self.swap_two_roles:
            cards[0], cards[1] = cards[1], cards[0]

    def unstack(self):
        self.location = self.spies = self.opener = None
        self.swap_two_roles = False
