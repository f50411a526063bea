"""The SQLite file's tables, and how it is opened. That may wait for the disk, so use a thread."""

import sqlite3
from contextlib import closing
from pathlib import Path

from spyfall.store.protocol import PATIENCE_SECONDS, Unavailable

FORMAT = 1  # Of the tables. Each room's document has a format of its own.
LOG_BYTES_KEPT = 64 * 1024 * 1024
FILLER_ROW, PULSE_ROW = 1, 2  # Of the table `probe`.

# Most rooms fit in one such page; an older file keeps its own size. A larger cache would mostly miss.
_SETTINGS = f"""
PRAGMA page_size = 8192;
PRAGMA cache_size = 16;
PRAGMA synchronous = NORMAL;
PRAGMA foreign_keys = ON;
PRAGMA secure_delete = ON;
PRAGMA wal_autocheckpoint = 0;
PRAGMA journal_size_limit = {LOG_BYTES_KEPT};
"""
# No index on saved_at: it would cost every save a page, to spare a rare sweep a scan.
# The table `packs` holds all of a room's attachments.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, version INTEGER NOT NULL, saved_at REAL NOT NULL, document BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS packs (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, pack TEXT NOT NULL, document BLOB NOT NULL,
    PRIMARY KEY (code, pack)
);
CREATE TABLE IF NOT EXISTS probe (id INTEGER PRIMARY KEY, filler BLOB NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


def connect(path: Path, wait_seconds: float) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        db.executescript(f"{_SETTINGS} PRAGMA busy_timeout = {int(wait_seconds * 1000)};")
    except sqlite3.Error:
        db.close()
        raise
    return db


def prepare(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # It holds everybody's cards.
    with closing(connect(path, PATIENCE_SECONDS)) as db:
        (found,) = db.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise Unavailable(f"{path} was written by a newer version of the game")
        db.execute("PRAGMA journal_mode = WAL")  # A restored copy may have another.
        if found < FORMAT:
            db.executescript(_SCHEMA)


def page_holds(db: sqlite3.Connection) -> int:
    """The longest document that needs no second page, allowing for the rest of its row."""
    return int(db.execute("PRAGMA page_size").fetchone()[0]) - 80


def probe(db: sqlite3.Connection, size: int) -> None:
    # Random, because SQLite does not write a page that would stay the same.
    db.execute("REPLACE INTO probe VALUES (?, randomblob(?))", (FILLER_ROW, size))
