"""A terminal editor in a tmux of its own, with real keystrokes and a screen to read."""

import os
import subprocess
import tempfile
from contextlib import contextmanager

from editors.setting import WITH_SERVER, until


class Terminal:
    def __init__(self, socket):
        self._tmux = ["tmux", "-u", "-f", os.devnull, "-S", socket]

    def tmux(self, *arguments, **options):
        return subprocess.check_output([*self._tmux, *map(str, arguments)], text=True, **options)

    def keys(self, *keys):
        self.tmux("send-keys", *keys)

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", *flags)

    def shows(self, text):
        until(lambda: text in self.screen(), self.screen)


@contextmanager
def terminal(command, folder, env, columns=160, rows=40):
    with tempfile.TemporaryDirectory() as scratch:
        opened = Terminal(f"{scratch}/socket")
        env = os.environ | WITH_SERVER | {"LANG": "C.UTF-8"} | env
        opened.tmux("new-session", "-d", "-x", columns, "-y", rows, *command, cwd=folder, env=env)
        try:
            yield opened
        finally:
            opened.tmux("kill-server")
