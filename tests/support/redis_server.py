"""A redis-server of the test's own, on loopback."""

import time

import redis

from tests.support.programs import installed, launch
from tests.support.server import Restartable, free_port


class RedisServer(Restartable):
    PASSWORD = "s3cr3t-of-the-store"

    def __init__(self, folder):
        self.port = free_port()
        self.url = f"redis://:{self.PASSWORD}@127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url)
        self.process = None
        self._log = folder / f"redis-{self.port}" / "redis.log"

    def start(self):
        self._log.parent.mkdir(exist_ok=True)
        command = [installed("redis-server"), "--bind", "127.0.0.1", "--port", self.port, "--save", ""]
        command += ["--appendonly", "yes", "--requirepass", self.PASSWORD]
        self.process = launch(command, self.port, self._log)
        for _ in range(3000):
            try:
                self.client.dbsize()
            except redis.ConnectionError:  # It listens while it is still loading.
                time.sleep(0.02)
            else:
                return self
        raise AssertionError(self._log.read_text())

    def __exit__(self, *_):
        self.client.close()
        self.kill()
