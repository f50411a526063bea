"""Bytes to text with plain line ends, whatever saved them."""

import codecs
import re

from spyfall.packs.limits import MAX_VALUES
from spyfall.packs.problems import Problem, Unreadable
from spyfall.packs.reading.draft import Draft

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it starts with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SAMPLE = 4096
_OTHER_DOCUMENT = re.compile(r"\s*(%PDF-|\{\\rtf|<\?xml|<!doctype|<html|<svg)", re.IGNORECASE)
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_UTF8_ACCENT = re.compile(rb"\xc3[\xa0-\xbf]")
# What Western text does not have: a symbol or an accented capital inside a word, or a word of accents alone.
_GARBLED = re.compile(r"[A-Za-z](?:[^\w\x00-\x7f’´·…\xa0]|[¹²³¼½¾])[a-z]|[a-z][À-ÞŽŠŒ]|[À-ÿ]{4}")
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)


def decode(data: bytes, draft: Draft) -> str:
    if data.startswith(_OLD_OFFICE):
        raise Unreadable(Problem("old_spreadsheet"))
    encoding = _unicode_encoding(data)
    _refuse_non_text(data[:_SAMPLE].decode(encoding or "latin-1", "replace").lstrip("\ufeff"))
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding or _UTF8_ACCENT.search(data):
            before = _plain_line_ends(data[: error.start].decode(encoding or "utf-8", "replace"))
            raise Unreadable(Problem("bad_encoding", before.count("\n") + 1)) from None
        text = _legacy_text(data, draft)
    # Text copied from a web page brings no-break spaces, which YAML does not take for spaces.
    text = _plain_line_ends(text).replace("\xa0", " ").replace("\ufeff", "").rstrip("\x00\x1a")
    if text.count("\n") > MAX_VALUES:
        raise Unreadable(Problem("too_many_values"))
    return _CODE_FENCE.sub("", text)


def _plain_line_ends(text: str) -> str:
    return re.sub(r"\r{1,2}\n|\r", "\n", text)


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows as zeros on one side of each pair.
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > max(1, len(sample) // 20):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _refuse_non_text(sample: str) -> None:
    if _OTHER_DOCUMENT.match(sample) or len(_BINARY.findall(sample)) > 2 + len(sample) // 50:
        raise Unreadable(Problem("unknown_format"))


def _legacy_text(data: bytes, draft: Draft) -> str:
    """Windows-1252 unless it reads as nonsense: on a short list, statistics often prefer a wrong encoding."""
    for encoding in ("cp1252", "mac_roman", "cp850"):
        text = data.decode(encoding, "replace")
        if "\ufffd" not in text and not _GARBLED.search(text):
            if encoding != "cp1252":
                draft.warn("guessed_encoding", detail=encoding)
            return text

    from charset_normalizer import from_bytes

    likely = ["cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp932", "gb18030", "cp949"]
    guess = from_bytes(data, cp_isolation=likely).best()
    encoding = guess.encoding if guess else "cp1252"
    draft.warn("guessed_encoding", detail=encoding)
    return data.decode(encoding, "replace")
