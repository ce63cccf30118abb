"""A relay on this machine between a browser and the test's server, which can misbehave."""

import re
import select
import socket
import socketserver
import threading
from contextlib import suppress

PREFIX = b"/games"
_REQUEST = re.compile(rb"(GET|POST|PUT|PATCH|DELETE) (/\S*) HTTP/1\.1\r\n")


class Proxy(socketserver.ThreadingTCPServer):
    """Serves the app under /games/."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.upstream = ("127.0.0.1", server.port)
        self.url = f"http://party.test:{self.server_address[1]}{PREFIX.decode()}"
        self.paths = []
        self.passes_upgrades = True
        self.silent = False
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def rewrite(self, data):
        if not (request := _REQUEST.match(data)):
            return data
        self.paths.append(request[2].decode())
        if not self.passes_upgrades:
            data = re.sub(rb"(?im)^(upgrade|connection): .*\r\n", b"", data)
        return data.replace(b" " + PREFIX + b"/", b" /", 1)


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        with socket.create_connection(self.server.upstream) as upstream, suppress(OSError):
            while not self.server.silent:
                for source in select.select([self.request, upstream], [], [], 0.1)[0]:
                    if not self._pass_on(source, upstream):
                        return
            # As a dead connection does: it stays open, and nothing ever comes of it again.
            while self.request.recv(65536):
                pass

    def _pass_on(self, source, upstream):
        data = source.recv(65536)
        if self.server.silent:
            return True
        if source is upstream:
            self.request.sendall(data)
        else:
            upstream.sendall(self.server.rewrite(data))
        return bool(data)
