"""What both editors' tests share. `make test-editors` installs what they need."""

import os
import shutil
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from editors.setting import ROOT


@pytest.fixture
def folder(tmp_path, examples):
    """A copy of the example corpus, in a path with a space and an accent."""
    return shutil.copytree(examples, tmp_path / "my café reviews")


class _Wheels(SimpleHTTPRequestHandler):
    def do_GET(self):
        super().do_GET() if self.server.is_up else self.send_error(403)

    def log_message(self, *_):
        pass


@pytest.fixture
def registry(tmp_path):
    """Serves the server's dependencies on loopback. `env` is that of a machine with no twocents."""
    handler = partial(_Wheels, directory=ROOT / ".venv-editors" / "wheels")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        (tmp_path / "uv.toml").write_text(f'no-index = true\nfind-links = ["{url}"]')
        folders = os.environ["PATH"].split(os.pathsep)
        python = Path(sys.executable).resolve().parent
        path = [str(python), *(f for f in folders if not shutil.which("twocents", path=f))]
        server.is_up = True
        server.env = {
            "PATH": os.pathsep.join(path),
            "UV_CONFIG_FILE": str(tmp_path / "uv.toml"),
            "UV_CACHE_DIR": str(tmp_path / "uv-cache"),
            "UV_PYTHON_DOWNLOADS": "never",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": url,
        }
        yield server
        server.shutdown()
