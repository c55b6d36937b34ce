"""What a user installs: the wheel, built from the sdist, run away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
# Any use of the network, or of a package that only training needs, is an error.
RUN = """
import socket, sys
def refuse(*args, **options): raise SystemExit("used the network")
socket.socket.connect = socket.getaddrinfo = refuse
sys.modules["torch"] = sys.modules["transformers"] = None
sys.path.insert(0, sys.argv.pop(1))
import twocents.cli.main
assert twocents.cli.main.__file__.startswith(sys.path[0])
twocents.cli.main.main()
"""


def test_the_wheel_does_the_main_job_offline(tmp_path, examples):
    def build(target, source):
        command = [sys.executable, "-m", "hatchling", "build", "-t", target, "-d", tmp_path]
        subprocess.run(command, cwd=source, check=True, capture_output=True)

    build("sdist", ROOT)
    shutil.unpack_archive(next(tmp_path.glob("*.tar.gz")), tmp_path / "source", filter="data")
    build("wheel", next((tmp_path / "source").iterdir()))
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert not [name for name in wheel.namelist() if name.startswith("training")]
        assert any(name.endswith("licenses/NOTICE") for name in wheel.namelist())
        weights = [entry for entry in wheel.infolist() if "/models/tips/" in entry.filename]
        assert 10e6 < sum(entry.file_size for entry in weights) < 30e6

    def twocents(*args):
        command = [sys.executable, "-c", RUN, os.fspath(tmp_path / "site"), *args]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    shutil.copy(examples / "drafts" / "camera.review.md", tmp_path)
    twocents("corpus", "add", examples / "reviews" / "larkfield-p20.jsonl")
    [checked] = json.loads(twocents("check", "camera.review.md", "--format", "json"))["files"]
    assert checked["product"] == "larkfield-p20"
    assert "battery" in [covered["topic"] for covered in checked["covered"]]
    assert json.loads(twocents("tips", "--product", "larkfield-p20", "--format", "json"))["tips"]
