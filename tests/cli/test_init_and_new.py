"""`twocents init` and `twocents new`."""

import os
import shutil
import subprocess
import sys
from functools import partial

import pytest

from drafting import PASSAGE, checked, reviews, site, write
from twocents.drafts.draft import parse_draft
from twocents.drafts.template import draft_template
from twocents.settings.load import load_settings
from twocents.settings.model import Settings


def test_init_adopts_a_site_as_it_is(tmp_path, twocents):
    past = reviews("p20", [f"{PASSAGE} Write to kim@example.com"], "Larkfield P20")
    body = "\n---\nThe zoom is smooth and the pictures are sharp."
    files = {
        "site/content/kit/a.md": "---\nsku: p20" + body,
        "site/content/kit/b/index.md": "---\ntitle: Larkfield P20 review" + body,
        "site/content/kit/teapot.md": "---\ntitle: A teapot" + body,
        "site/content/kit/_index.md": "---\ntitle: Kit" + body,
        "site/content/about.md": "---\ntitle: About us" + body,
    }
    write(tmp_path, files | {"past.jsonl": past})
    twocents("corpus", "add", "past.jsonl")
    root = tmp_path / "site"
    said = twocents("init", "--export", cwd=root).stdout
    assert "Found 3 reviews" in said
    assert "\n  content/kit/teapot.md\n" in said
    assert f"Proposed min-coverage = {load_settings(root).min_coverage}," in said
    assert "kim@" not in (root / "twocents-reviews.jsonl").read_text()

    elsewhere = checked(twocents, cwd=root, env={"TWOCENTS_HOME": str(tmp_path / "ci")})
    assert [entry["product"] for entry in elsewhere.values()] == ["p20", "p20", None]

    written = (root / "twocents.toml").read_text()
    assert '# "teapot" = "PRODUCT-ID"' in written
    assert "is unchanged" in twocents("init", cwd=root).stdout
    assert (root / "twocents.toml").read_text() == written


@pytest.fixture
def exported(tmp_path, twocents):
    write(tmp_path, {"a.md": "---\nproduct: p20\n---\nThe zoom is smooth.", "posts/.keep": ""})
    twocents("corpus", "add", "-", stdin=reviews("p20", [PASSAGE]))
    assert twocents("init", "--export").returncode == 0
    return tmp_path


def test_init_says_how_to_go_on_with_nothing_to_export(tmp_path, twocents):
    write(tmp_path, {"a.md": "---\nproduct: p20\n---\nThe zoom is smooth."})
    done = twocents("init", "--export")
    assert (done.returncode, done.stdout, "Leave out --export" in done.stderr) == (2, "", True)
    assert twocents("init").returncode == 0


def test_init_says_how_to_refresh_an_export(exported, twocents):
    twocents("corpus", "add", "-", stdin=reviews("p30", [PASSAGE]))
    done = twocents("init", "--export")
    command = done.stderr.split("To refresh it: twocents ")[1].split()
    assert (done.returncode, (exported / command[-1]).read_text().count("\n")) == (2, 1)
    twocents(*command)
    assert (exported / command[-1]).read_text().count("\n") == 2


def test_a_sites_posts_are_no_copies_of_themselves_on_any_machine(tmp_path, twocents):
    def copies(folder):
        entries = checked(twocents, cwd=folder, env=elsewhere).values()
        return [e["path"] for e in entries for d in e["diagnostics"] if d["rule"] == "copied-text"]

    elsewhere = {"TWOCENTS_HOME": str(tmp_path / "ci")}
    post = f"---\nproduct: p20\n---\n{PASSAGE} Ring 020 7946 0958."
    write(tmp_path, {"site/posts/a.md": post, "private.md": "---\nproduct: p20\n---\nGood."})
    twocents("corpus", "add", "site/posts", "private.md")
    twocents("init", "--export", cwd=tmp_path / "site")
    clone = shutil.copytree(tmp_path / "site", tmp_path / "clone")
    export = clone / "twocents-reviews.jsonl"
    assert "private" not in export.read_text()
    assert copies(clone) == []

    twocents("corpus", "add", "-", stdin=reviews("p30", ["Fine."]), env=elsewhere)
    twocents("corpus", "export", "--into", export.name, cwd=clone, env=elsewhere)
    write(clone, {"posts/a.md": post + " Still good.", "posts/b.md": post})
    assert copies(clone) == ["posts/b.md"]

    export.write_text(reviews("p20", ["Fine."]))
    assert copies(clone) == []


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on the size of files")
def test_a_write_error_leaves_no_file_in_the_way(tmp_path, twocents):
    import resource

    past = reviews("p20", [f"Day {n}. {PASSAGE}" for n in range(600)])
    twocents("corpus", "add", "-", stdin=past)
    for arguments, limit in ((["--export"], 50_000), ([], 500)):
        done = subprocess.run(
            [sys.executable, "-m", "twocents", "init", *arguments],
            cwd=tmp_path,
            env=os.environ | ({} if arguments else {"TWOCENTS_HOME": str(tmp_path / ".none")}),
            preexec_fn=partial(resource.setrlimit, resource.RLIMIT_FSIZE, (limit, limit)),
            capture_output=True,
            text=True,
        )
        assert (done.returncode, "error: " in done.stderr) == (2, True), done.stderr
        assert list(tmp_path.glob("*twocents*")) == []
    assert twocents("init", "--export").returncode == 0


def test_init_uses_an_export_that_is_there_already(exported, twocents):
    (exported / "twocents.toml").unlink()
    said = twocents("init", env={"TWOCENTS_HOME": str(exported / ".another-machine")}).stdout
    assert "no past reviews" not in said
    (entry,) = load_settings(exported).corpus
    assert entry.path == str(exported / "twocents-reviews.jsonl")


def test_init_never_hides_the_settings_of_a_folder_above(exported, twocents):
    assert "is unchanged" in twocents("init", cwd=exported / "posts").stdout
    assert load_settings(exported / "posts").file == exported / "twocents.toml"


def test_init_finds_a_key_at_either_level_and_leaves_out_hugos_templates(tmp_path, twocents):
    twocents("corpus", "add", "-", stdin=reviews("p20", [PASSAGE]))
    posts = {"a.md": "---\nsku: p20\n---\n", "b.md": '+++\n[params]\nsku = "p20"\n+++\n'}
    write(tmp_path, posts | {"archetypes/default.md": "---\nsku:\n---\n"})
    twocents("init")
    products = {path: entry["product"] for path, entry in checked(twocents).items()}
    assert products == {"a.md": "p20", "b.md": "p20"}


def test_init_works_in_an_empty_folder(tmp_path, twocents):
    assert twocents("init").returncode == 0
    assert load_settings(tmp_path).min_coverage == Settings().min_coverage


def test_new_starts_a_draft_that_covers_nothing_and_never_overwrites(tmp_path, twocents):
    site(tmp_path)
    assert twocents("new", "Larkfield", "P20").stdout == "larkfield-p20.review.md\n"
    (entry,) = checked(twocents).values()
    assert (entry["product"], entry["coverage"]) == ("lark-p20", 0)
    write(tmp_path, {"larkfield-p20.review.md": "Mine."})
    assert twocents("new", "Larkfield P20").returncode == 2
    assert (tmp_path / "larkfield-p20.review.md").read_text() == "Mine."


@pytest.mark.parametrize("name", ["0123", "null", "A: b # c", '7" "tablet"', "- [x]", "Café 😀"])
def test_any_name_survives_the_template(name):
    draft = parse_draft(draft_template(name), None, Settings())
    assert (draft.product.text, draft.problems) == (name, ())
