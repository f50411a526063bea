"""What six friends tap next in a written match. They read only what their phones are sent."""

from random import Random
from typing import Any

Json = dict[str, Any]

QUESTION = "¿Qué es lo primero que haces cuando llegas aquí por la mañana?"
ANSWER = "Depende del día, pero casi siempre saludo a los de siempre."


class Players:
    def __init__(self, questions_a_round: int, rng: Random) -> None:
        self.view: Json = {}
        self.cards: Json = {}
        self._questions = questions_a_round
        self._rng = rng

    def hear(self, patch: Json, *, public_too: bool) -> None:
        self.cards |= patch.get("cards", {})
        if public_too:
            self.view |= patch
            self.view["transcript"] += self.view.pop("lines", [])

    def next_tap(self) -> tuple[str, Json]:
        """The seat that taps, and its command."""
        view = self.view
        match view["phase"]:
            case "lobby" | "result":
                return view["host"], {"type": "deal"}
            case "over":
                return view["host"], {"type": "rematch"}
            case "cards":
                return view["waiting_for"][0], {"type": "ready"}
            case "accusation":
                # The accused goes first: left for last, they would have only seconds.
                voter = max(view["waiting_for"], key=lambda seat: seat == view["accusation"]["accused"])
                return voter, {"type": "vote", "agree": True}
            case "guess":
                known = next(card["location"] for card in self.cards.values() if not card["spy"])
                return view["waiting_for"][0], {"type": "guess", "location": known}
            case _:
                return (
                    self._talk() if len(view["transcript"]) < 2 * self._questions else self._stop_the_game()
                )

    def _talk(self) -> tuple[str, Json]:
        turn = self.view["turn"]
        if turn["target"]:
            return turn["target"], {"type": "answer", "text": ANSWER}
        return turn["asker"], {"type": "ask", "target": self._rng.choice(turn["may_ask"]), "text": QUESTION}

    def _stop_the_game(self) -> tuple[str, Json]:
        if self._rng.random() < 1 / 3:
            return next(seat for seat, card in self.cards.items() if card["spy"]), {"type": "reveal"}
        accuser, accused = self._rng.sample(sorted(self.cards), 2)
        return accuser, {"type": "accuse", "target": accused}
