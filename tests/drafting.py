"""What the tests of drafts, rules and reports share."""

import json

import pytest

import twocents

THIN = "---\ncategory: camera\n---\nI got it for my birthday.\n"
GOOD = (
    "---\ncategory: camera\n---\n"
    "Sharp pictures, easy to use, and cheap. The zoom is smooth. Battery: poor, about two hours.\n"
)
PASSAGE = (
    "The strap lug worked loose on the third day and the whole thing slid down a bank "
    "into wet bracken."
)


def write(folder, files):
    """Writes files by their relative names, with line endings as given."""
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())


def reviews(product, texts, name="", category="camera", **fields):
    """Past reviews in the native format."""
    rows = ({"product": product, "product_name": name, "category": category} for _ in texts)
    return "".join(
        json.dumps(row | fields | {"text": t}) + "\n" for row, t in zip(rows, texts, strict=True)
    )


def site(folder, settings="", files=None):
    """A folder whose corpus holds two small cameras."""
    past = reviews("lark-p20", [PASSAGE, "The zoom is smooth."], "Larkfield P20")
    past += reviews("0123", ["The battery is weak."], "Larkfield P30")
    settings = f'corpus = ["past.jsonl"]\n{settings}'
    write(folder, {"past.jsonl": past, "twocents.toml": settings, **(files or {})})
    return folder


def found(text, rule, **options):
    """The severity and the marked text of each finding of a rule."""
    findings = twocents.check(text, **options).assessment.findings
    return [(f.severity, text[slice(*f.span)]) for f in findings if f.rule == rule]


def checked(twocents, *args, **options):
    """The entries of `check --format json`, by path."""
    done = twocents("check", "--format", "json", *args, **options)
    return {entry["path"]: entry for entry in json.loads(done.stdout)["files"]}


def misjudged(*case):
    """A case that the shipped model gets wrong, for training data to mend."""
    return pytest.param(*case, marks=pytest.mark.xfail(reason="the model misjudges it"))
