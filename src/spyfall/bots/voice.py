"""A bot's words, in both languages. Both roles draw on the same ones, none twice while others are left."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from random import Random

from spyfall.bots.grammar import Language
from spyfall.bots.resources import load
from spyfall.bots.sight import UNSURE, Reply, topic_of
from spyfall.bots.topics import Topic
from spyfall.rules.turns import Line, Words

Phrase = tuple[str, str]
"""In Spanish and in English."""


@cache
def stock(name: str) -> list[Phrase]:
    lines = _lines()[name]
    return list(zip(lines["es"], lines["en"], strict=True))


def question(topic: Topic, transcript: Sequence[Line], rng: Random) -> Words:
    spanish, english = topic.question("es"), topic.question("en")
    if not any(line.kind == "question" and topic_of(line) is topic for line in transcript):
        return Words(spanish, english, topic.id)
    again = [(f"{es} {spanish}", f"{en} {english}") for es, en in stock("asking_again")]
    return Words(*freshest([again], _texts(transcript), rng), topic.id)


def answer(topic: Topic, reply: Reply, transcript: Sequence[Line], rng: Random) -> Words:
    own = (
        []
        if reply == UNSURE
        else zip(topic.phrasings(reply, "es"), topic.phrasings(reply, "en"), strict=True)
    )
    return Words(*freshest([list(own), stock(reply)], _texts(transcript), rng), str(reply))


def shrug(transcript: Sequence[Line], rng: Random) -> Words:
    return Words(*freshest([stock("puzzled")], _texts(transcript), rng))


def freshest(best_first: Sequence[list[Phrase]], said: Iterable[str], rng: Random) -> Phrase:
    times = Counter(said)
    least = min(times[spanish] for phrases in best_first for spanish, _ in phrases)
    fresh = ([phrase for phrase in phrases if times[phrase[0]] == least] for phrases in best_first)
    return rng.choice(next(phrases for phrases in fresh if phrases))


def _texts(transcript: Sequence[Line]) -> list[str]:
    return [line.text for line in transcript]


@cache
def _lines() -> dict[str, dict[Language, list[str]]]:
    return load("lines", dict[str, dict[Language, list[str]]])
