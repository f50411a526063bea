"""Rooms in one SQLite file, with a commit for every save."""

import sqlite3
import time
from collections.abc import Mapping
from pathlib import Path

from spyfall.store.protocol import IDLE_SECONDS, Conflict, Saved, Unavailable

_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA foreign_keys = ON;
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, version INTEGER NOT NULL, saved_at REAL NOT NULL, document BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS packs (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, pack TEXT NOT NULL, document BLOB NOT NULL,
    PRIMARY KEY (code, pack)
);
"""


class SqliteStore:
    def __init__(self, path: Path) -> None:
        path = path.expanduser()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # It holds everybody's cards.
            self._db = sqlite3.connect(path, timeout=0.1)
            self._db.executescript(_SCHEMA)
        except (OSError, sqlite3.Error) as error:
            raise Unavailable(str(error)) from error

    async def load(self, code: str) -> Saved | None:
        row = self._read(
            "SELECT version, CAST(document AS BLOB) FROM rooms WHERE code = ? AND saved_at > ?",
            (code, time.time() - IDLE_SECONDS),
        )
        return Saved(*row) if row else None

    async def save(self, code: str, version: int, document: bytes, packs: Mapping[str, bytes | None]) -> None:
        now = time.time()
        try:
            with self._db:
                if version:
                    written = self._db.execute(
                        "UPDATE rooms SET version = version + 1, saved_at = ?, document = ?"
                        " WHERE code = ? AND version = ?",
                        (now, document, code, version),
                    )
                else:
                    written = self._db.execute(
                        "INSERT OR IGNORE INTO rooms VALUES (?, 1, ?, ?)", (code, now, document)
                    )
                if not written.rowcount:
                    raise Conflict
                for pack, content in packs.items():
                    self._db.execute("DELETE FROM packs WHERE code = ? AND pack = ?", (code, pack))
                    if content is not None:
                        self._db.execute("INSERT INTO packs VALUES (?, ?, ?)", (code, pack, content))
        except sqlite3.Error as error:
            raise Unavailable(str(error)) from error

    async def load_pack(self, code: str, pack: str) -> bytes | None:
        row = self._read("SELECT document FROM packs WHERE code = ? AND pack = ?", (code, pack))
        return bytes(row[0]) if row else None

    async def check(self) -> None:
        self._read("SELECT 1 FROM rooms LIMIT 1", ())

    async def close(self) -> None:
        self._db.close()

    def _read(self, query: str, values: tuple[object, ...]) -> sqlite3.Row | None:
        try:
            row: sqlite3.Row | None = self._db.execute(query, values).fetchone()
        except sqlite3.Error as error:
            raise Unavailable(str(error)) from error
        return row
