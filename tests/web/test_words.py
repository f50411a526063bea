"""The browser's language files, and the one table in it that repeats a rule."""

import re
from pathlib import Path

import pytest

import spyfall
from spyfall.rules.score import POINTS, Ending

WEB = Path(spyfall.__file__).parent / "web"
BUNDLES = sorted(path.name for path in (WEB / "lang" / "es").iterdir())


def texts(language, bundle):
    source = (WEB / "lang" / language / bundle).read_text(encoding="utf-8")
    return dict(re.findall(r"^  (\w+):\s+(.+),$", source, re.MULTILINE))


def all_keys():
    return [key for bundle in BUNDLES for key in texts("es", bundle)]


def app_code():
    paths = [path for path in WEB.rglob("*.js") if not {"lang", "vendor"} & set(path.relative_to(WEB).parts)]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


@pytest.mark.parametrize("bundle", BUNDLES)
def test_both_languages_have_the_same_texts_with_the_same_blanks(bundle):
    spanish, english = (
        {key: set(re.findall(r"\{\w+\}", text)) for key, text in texts(language, bundle).items()}
        for language in ("es", "en")
    )
    assert spanish
    assert spanish == english


def test_no_bundle_overwrites_anothers_text():
    keys = all_keys()
    assert [key for key in keys if keys.count(key) > 1] == []


def test_every_text_that_the_code_names_exists():
    named = set(re.findall(r'\bt\(\s*"(\w+)"', app_code()))
    assert len(named) > 100
    assert named - set(all_keys()) == set()


def test_every_ending_has_its_sentence():
    paying = set(Ending) - {Ending.VOID}
    wanted = {f"ending_{ending}" for ending in Ending} | {f"why_{ending}" for ending in paying}
    assert wanted <= set(all_keys())


def test_the_help_screen_shows_the_real_points():
    source = (WEB / "screens" / "help.js").read_text(encoding="utf-8")
    shown = {
        ending: (int(spy), int(others))
        for ending, spy, others in re.findall(r'\["(\w+)", (\d), (\d)\]', source)
    }
    assert shown == {ending: points for ending, points in POINTS.items() if ending is not Ending.VOID}
