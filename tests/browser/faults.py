"""A server that can be told to misbehave."""

from contextlib import contextmanager
from fnmatch import fnmatch

from climb.bundle.server import SiteHandler
from climb.testing.driver import serving


class FaultyHandler(SiteHandler):
    def fault(self):
        name = self.path.partition("?")[0].rpartition("/")[2]
        return next((fault for pattern, fault in self.server.faults.items() if fnmatch(name, pattern)), None)

    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix("/lab"))

    def cache_control(self):
        return "max-age=600"  # as on GitHub Pages

    def guess_type(self, path):
        return "text/html" if self.fault() == "wrong type" else super().guess_type(path)

    def do_GET(self):
        # Two releases built within a second would look unchanged.
        del self.headers["If-Modified-Since"]
        self.server.asked.append(self.path)
        match self.fault():
            case None | "wrong type":
                super().do_GET()
            case "missing":
                self.send_error(404)
            case "gone":
                self.close_connection = True
            case fault:
                self.send_damaged(fault)

    def send_damaged(self, fault):
        with open(self.translate_path(self.path), "rb") as file:  # noqa: PTH123
            whole = file.read()
        half = len(whole) // 2
        body, length = {
            "cut short": (whole[:half], half),
            "dropped": (whole[:half], len(whole)),
            "scrambled": (whole[:half] + bytes(len(whole) - half), len(whole)),
            "login page": (b"<h1>Sign in</h1>", 16),
        }[fault]
        self.send_response(200)
        self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(body)


@contextmanager
def faulty_server(folder):
    """Serves `.folder` at `.url`. `.faults` maps patterns of file names to what goes wrong with them."""
    with serving(folder, FaultyHandler) as server:
        server.folder, server.faults, server.asked = folder, {}, []
        server.url += "lab/"
        yield server
