"""The devices that are watching a room from this process, and what each is sent when it changes."""

import time
from collections.abc import KeysView
from typing import Protocol

import msgspec

from spyfall.room import view
from spyfall.room.state import Device, Room
from spyfall.rules.refusal import Refused

encode = msgspec.json.Encoder().encode


class Watcher(Protocol):
    device: Device

    def send(self, message: bytes) -> None:
        """Never waits: a slow phone must not delay the others."""

    def dismiss(self, refusal: Refused) -> None: ...


class Audience:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._sight = view.public(room)
        self._watchers: dict[Device, list[Watcher]] = {}

    @property
    def devices(self) -> KeysView[Device]:
        return self._watchers.keys()

    @property
    def watchers(self) -> list[Watcher]:
        return [watcher for watchers in self._watchers.values() for watcher in watchers]

    def add(self, watcher: Watcher) -> None:
        self._watchers.setdefault(watcher.device, []).append(watcher)

    def remove(self, watcher: Watcher) -> None:
        self._watchers[watcher.device].remove(watcher)
        if not self._watchers[watcher.device]:
            del self._watchers[watcher.device]

    def dismiss(self, refusal: Refused) -> None:
        for watcher in self.watchers:
            watcher.dismiss(refusal)

    def show(self, room: Room) -> None:
        before, sight = self._room, view.public(room)
        patch = view.changes(self._sight, sight, time.time())
        self._room, self._sight = room, sight
        if view.private_may_differ(before, room):
            for watcher in self.watchers:
                watcher.send(encode({"patch": patch | view.private(room, watcher.device)}))
        elif patch:
            message = encode({"patch": patch})
            for watcher in self.watchers:
                watcher.send(message)
