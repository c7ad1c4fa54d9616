"""A web host that a test can stop, and on which it can publish another release."""

import http.server
import threading
from urllib.parse import urlsplit

from docs.hooks import offline_server


class Host:
    """Serves `sites`, which are folders by sub-path, and lists the paths asked for in `asked`."""

    def __init__(self, sites):
        self.sites, self.asked, self.port, self.server = sites, [], 0, None
        # Called with each path before it is served. If it returns True, the connection is cut.
        self.cuts = lambda path: False
        self.start()
        self.origin = f"http://127.0.0.1:{self.port}"

    def start(self):
        host = self

        class Handler(offline_server.Handler):
            def do_GET(self):
                path = urlsplit(self.path).path
                host.asked.append(path)
                del self.headers["If-Modified-Since"]  # two releases may be of the same second
                if not host.cuts(path):
                    super().do_GET()

            def translate_path(self, path):
                top = max((top for top in host.sites if path.startswith(top)), default=None)
                if top is None:
                    return ""
                self.directory = str(host.sites[top])
                return super().translate_path(path[len(top) - 1 :])

            def end_headers(self):
                self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages does
                super().end_headers()

            def log_message(self, *arguments):
                pass

        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self.server.handle_error = lambda *arguments: None  # a browser may hang up
        self.port = self.server.server_port
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()
