"""What surrounds an editor under test: paths, programs, and how long to wait for them."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

ROOT = Path(__file__).parent.parent.parent
# Generous, since a wait ends as soon as its condition holds.
PATIENCE = 120
WITH_SERVER = {"PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])}

# Model-written, in the shape that a browser's copy of a review page has.
COPIED_PAGE = """Customer reviews

Ana
5.0 out of 5 stars Light and quick
Reviewed on May 3, 2024
Verified Purchase
It starts in a second and the pictures are crisp. Buy a spare battery, as one will not last a day.
Helpful
Report

Bo
2.0 out of 5 stars Dim screen
Reviewed on June 9, 2024
Verified Purchase
The screen is hard to read outdoors, and the flash takes ages to recharge between two shots.
Helpful
Report
"""

# Model-written. Nothing tells which column is the review, or what it is of.
TWO_TEXTS = """alpha,beta
The lid sticks when hot and I have to pry it open.,It boils a litre in three minutes for me.
The handle stays cool and it pours with no drips.,I descale it monthly as our water is hard.
"""
COLOURS = "".join(
    f'{{"product": "B00AAAAAA{number}", "text": "I have used it for {number} years now.", '
    f'"product_name": "Zq Snapper A25 16MP Digital Camera with 5x Optical Image Stabilized Zoom '
    f'and 2.7-Inch LCD ({colour})"}}\n'
    for number, colour in enumerate(("Black", "Red", "Silver"), 2)
)
PRO = '{"product": "Pixel 8 Pro", "text": "The battery lasts me two days."}\n'


def program(path, script):
    """Writes a shell script that can be run."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


def running_server():
    """The process of the server of this test's editor, once there is one."""

    def servers():
        with suppress(psutil.NoSuchProcess):
            started = psutil.Process().children(recursive=True)
            return [process for process in started if process.cmdline()[-1:] == ["serve"]]

    return until(servers)[0]


def crash_server():
    server = running_server()
    server.kill()
    until(lambda: not server.is_running())


def until(condition, describe=lambda: ""):
    """The condition's value, once it is true."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain: {describe()}"
        time.sleep(0.05)
    return value
