"""Where twocents keeps its files."""

import os
from pathlib import Path

PACKAGE = Path(__file__).parent
MODELS = PACKAGE / "models"
# Stands for standard input where a path is expected.
STDIN = "-"


def data_folder() -> Path:
    """The folder of the user's library."""
    if home := os.environ.get("TWOCENTS_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path("twocents", appauthor=False)


def own_settings() -> Path:
    """The user's own settings file, which belongs to no folder of drafts."""
    return data_folder() / "twocents.toml"


def read_lines(path: Path) -> list[str]:
    """The entries of a shipped word list: one to a line, without blank lines or comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
