"""`python -m training.guides.index`: lists what selects each shipped guide, in one file."""

import json

from twocents.guides.catalog import CATEGORIES, INDEX
from twocents.guides.files import GuideFile, parse, read_text

_KEYS = ("extends", "aliases", "names", "brands")


def shipped_files() -> list[GuideFile]:
    """Every shipped guide as it is written, by name."""
    files = (parse(read_text(path), path) for path in CATEGORIES.glob("*.toml"))
    return sorted(files, key=lambda file: file.name)


def index_text() -> str:
    """The index of the guides as they are now, with a line for each."""
    lines = []
    for file in shipped_files():
        head = {key: value for key in _KEYS if (value := getattr(file, key))}
        lines.append(f'"{file.name}": {json.dumps(head)}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


if __name__ == "__main__":
    INDEX.write_text(index_text(), encoding="utf-8", newline="\n")
