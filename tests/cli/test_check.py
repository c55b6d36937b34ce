"""`twocents check`: which files, which exit status, and always the same bytes."""

import json
import subprocess
import sys

from drafting import GOOD, THIN, checked, reviews, site, write
from twocents import check


def test_exit_statuses(tmp_path, twocents):
    write(tmp_path, {"good.md": GOOD, "thin.md": THIN, "a.png": b"\x89PNG\0\0\1\2" * 99})
    assert twocents("check", "good.md").returncode == 0
    assert twocents("check", "thin.md").returncode == 1
    for path, cause in ((".", "no review in ."), ("a.png", "not a text"), ("b", "no such file")):
        done = twocents("check", path)
        assert (done.returncode, done.stdout, cause in done.stderr) == (2, "", True)


def test_a_folder_is_walked_as_git_sees_it(tmp_path, twocents):
    ignored = ["site/public/a", "site/b-old", "site/.hidden/a", "site/node_modules/a", "site/x/y/a"]
    files = {f"{name}.review.md": GOOD for name in (*ignored, "site/a", "site/x/kept-old")}
    files |= {
        ".git/HEAD": "",
        ".gitignore": "public/\r\n*-old.review.md\r\n[\r\n",
        "site/x/.gitignore": "!kept-old.review.md\n/y",
        "site/post.md": "---\nproduct: x\n---\n".encode("utf-16"),
        "site/readme.md": "product: x",
        "site/off.review.md": "---\ntwocents: false\n---\n",
    }
    write(tmp_path, files | {"secret": "A password"})
    if sys.platform != "win32":
        (tmp_path / "site/link.review.md").symlink_to("../secret")
    expected = ["site/a.review.md", "site/post.md", "site/x/kept-old.review.md"]
    assert list(checked(twocents, "site")) == expected


def test_with_include_any_changed_file_can_be_passed(tmp_path, twocents):
    files = {"posts/a.md": GOOD, "posts/old.md": THIN, "posts/a.png": b"\0\1", "README.md": "Hi"}
    write(tmp_path, files | {"twocents.toml": 'include = ["posts"]\nexclude = ["old.md"]'})
    assert list(checked(twocents, *files)) == ["posts/a.md"]
    assert twocents("check", "README.md", "deleted.png").returncode == 0


def test_standard_input_takes_the_settings_of_its_name(tmp_path, twocents):
    write(tmp_path, {"lax/twocents.toml": "min-coverage = 0"})
    assert twocents("check", "-", stdin=THIN).returncode == 1
    done = twocents("check", "--stdin-filename", "lax/a.md", stdin=THIN)
    assert (done.returncode, done.stdout.split()[0]) == (0, "lax/a.md")


def test_posts_find_their_products_unedited(tmp_path, twocents):
    posts = {
        "posts/a.md": "+++\n[params]\nsku = '0123'\n+++\n",
        "posts/b.mdx": "---\ntitle: 'Larkfield P20 review: small and good'\n---\n",
        "posts/2024-05-01-larkfield-p30.md": "",
        "posts/my-little-camera/index.md": "",
    }
    settings = (
        'include = "posts"\nproduct-key = "params.sku"\naliases.my-little-camera = "lark-p20"'
    )
    site(tmp_path, settings, posts)
    products = [entry["product"] for entry in checked(twocents).values()]
    assert products == ["0123", "0123", "lark-p20", "lark-p20"]


def test_output_is_the_same_whatever_the_order_the_seed_or_the_cache(tmp_path, twocents):
    """The first run is cold, and has enough reviews to be mined by several processes."""
    said = ["Zoom is smooth", "Weak flash", "Dim screen", "The strap is good"]
    past = "".join(
        reviews(p, [f"{said[n % len(p)]} {n}." for n in range(1600)]) for p in ("abc", "defg")
    )
    drafts = {f"{p}.md": f"---\nproduct: {p}\n---\nThe zoom is fine.\n" for p in ("abc", "defg")}
    site(tmp_path, files=drafts | {"past.jsonl": past})
    cold = twocents("check", "--format=json", *drafts, env={"PYTHONHASHSEED": "1"})
    warm = twocents("check", "--format=json", "defg.md", ".", env={"PYTHONHASHSEED": "2"})
    assert cold.stdout == warm.stdout
    by_api = check(drafts["abc.md"], path=tmp_path / "abc.md").as_json() | {"path": "abc.md"}
    assert json.loads(cold.stdout)["files"][0] == by_api


def test_colour_and_width_follow_the_environment(tmp_path, twocents):
    write(tmp_path, {"a.review.md": THIN})
    assert "\x1b[" in twocents("check", env={"FORCE_COLOR": "1", "NO_COLOR": ""}).stdout
    plain = twocents("check", env={"FORCE_COLOR": "1", "NO_COLOR": "1", "COLUMNS": "30"}).stdout
    assert "\x1b" not in plain
    assert max(map(len, plain.splitlines())) <= 30


def test_a_closed_pipe_keeps_the_exit_status(tmp_path):
    write(tmp_path, {"a.review.md": GOOD})
    command = [sys.executable, "-m", "twocents", "check"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_warm_check_imports_nothing_heavy(tmp_path, twocents):
    site(tmp_path, files={"a.md": "---\nproduct: lark-p20\n---\nThe zoom is smooth."})
    twocents("check")
    log = twocents("check", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "twocents.drafts.draft" in imported
    assert not imported & {"numpy", "rich", "nltk", "asyncio", "ctranslate2", "pygls", "chardet"}


def test_github_gets_a_job_summary(tmp_path, twocents):
    write(tmp_path, {"site/a.review.md": THIN})
    env = {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary"), "GITHUB_WORKSPACE": str(tmp_path)}
    done = twocents("check", "--format", "github", cwd=tmp_path / "site", env=env)
    assert "file=site/a.review.md,line=1," in done.stdout
    assert "| site/a.review.md | ❌ low-coverage | 0% |" in (tmp_path / "summary").read_text(
        "utf-8"
    )


def test_rule_explains_and_suggests(twocents):
    assert twocents("rule", "copied-text").stdout.startswith("# copied-text")
    assert "Did you mean 'copied-text'?" in twocents("rule", "copy-text").stderr
    env = {
        "_TWOCENTS_COMPLETE": "bash_complete",
        "COMP_WORDS": "twocents rule lo",
        "COMP_CWORD": "2",
    }
    assert twocents(env=env).stdout.strip() == "plain,low-coverage"
