"""A plain static host, like GitHub Pages, that knows nothing about the game."""

from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

SUB_PATH = "/games/wizard-duel/"


class Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.path = "/" + self.path.removeprefix(SUB_PATH)
        return super().send_head()

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def hosted(folder):
    """Serve a folder under a sub-path, and give its URL."""
    with Server(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


class _MemoryHandler(Handler):
    def do_GET(self):
        host, path = self.server.host, self.path.partition("?")[0]
        host.requests.append(path)
        body = host.files.get(path + "index.html" if path.endswith("/") else path)
        if body is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path if path[-1] != "/" else "a.html"))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", host.cache_control)
        self.end_headers()
        self.wfile.write(body)


class Host:
    """A host that a test can deploy to, stop, and start again at the same address."""

    def __init__(self):
        self.files, self.requests = {}, []
        # The browser's own cache could otherwise pass for the game's offline copy.
        self.cache_control = "no-store"
        self._port, self._server = 0, None
        self.start()
        self.origin = f"http://127.0.0.1:{self._port}"
        self.url = self.origin + SUB_PATH

    def deploy(self, site, path=SUB_PATH):
        """Replace everything under a path, as GitHub Pages does."""
        others = {name: body for name, body in self.files.items() if not name.startswith(path)}
        self.files = others | {path + address: body for address, body in site.items()}

    def start(self):
        self._server = Server(("127.0.0.1", self._port), _MemoryHandler)
        self._server.host, self._port = self, self._server.server_port
        Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None
