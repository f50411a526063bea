"""A relay on loopback between one phone and the server, which counts bytes and fails as Wi-Fi does."""

import socket
import threading
from contextlib import suppress


class Wifi:
    def __init__(self, server_port):
        self._server_port = server_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.received = bytearray()
        self._open, self._deaf = [], set()
        self._down = False

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.go_down()
        _end(self._listener)

    def go_down(self):
        self._down = True
        for end in self._open:
            _end(end)

    def come_back(self):
        self._down = False

    def go_silent(self):
        """Open connections stay open and carry nothing more, as after a sleep. New ones work."""
        self._deaf.update(self._open)

    def lose_answers(self):
        """What the phone sends on open connections still arrives, but it hears nothing back."""
        self._deaf.update(self._open[::2])

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                if self._down:
                    _end(phone)
                    continue
                server = socket.create_connection(("127.0.0.1", self._server_port))
                self._open += [phone, server]
                for ends in ((phone, server, bytearray()), (server, phone, self.received)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink, record):
        with suppress(OSError):
            while chunk := source.recv(65536):
                if sink not in self._deaf:
                    record += chunk
                    sink.sendall(chunk)
        if sink not in self._deaf:
            _end(sink)


def _end(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
