import asyncio
import json
from types import SimpleNamespace

import pytest

from twocents.evaluation.sessions import read_log
from twocents.session.document import Document
from twocents.session.writing_log import WritingLog, log_folder

FRONT = "---\nproduct: Xanthorpe Q\ncategory: camera\nmust-cover: [quokkas]\n---\n"
TEXT = "The battery is weak and feeble. My quokkas were sharp at Xanthorpe."


@pytest.fixture
def writer(session, home):
    (home / "twocents.toml").write_text("writing-log = true")
    state = SimpleNamespace(now=0.0)
    session.log = WritingLog(session.warnings.append, lambda: state.now)

    def start(text=FRONT, **options):
        session.open(document := Document("a", None, 1, text, **options))
        return document

    def write(text, seconds=1):
        for word in text.split():
            state.now += seconds
            session.documents["a"].text += f"{word} "
            session.changed(session.documents["a"])

    state.start, state.write = start, write
    return state


def logged():
    return read_log(filter(lambda folder: folder.exists(), [log_folder()]))


async def test_it_holds_topics_counts_and_times_and_none_of_the_words(session, writer):
    writer.start()
    writer.write(TEXT)
    writer.write("Bye.", seconds=3600)
    await session.stop()
    [record] = logged()
    assert (record.category, record.words, record.seconds_nouns) == ("camera", 13, 12 + 60)
    assert "battery" in record.suggested
    assert "battery" in record.covered
    assert (record.nouns_shared, record.nouns_written) == (2, 4)
    [file] = log_folder().iterdir()
    assert not [w for w in ("feeble", "quokka", "xanthorpe") if w in file.read_text().lower()]


async def test_what_a_draft_held_before_is_left_out(session, writer):
    writer.start(FRONT + TEXT + " ")
    writer.write("The lens is sharp all over.")
    session.close("a")
    writer.start(FRONT + TEXT)
    writer.write("Oops.")
    session.close("a")
    [record] = logged()
    assert (record.words, "battery" in record.covered + record.suggested) == (6, False)


async def test_a_rest_saves_it_and_a_cleared_form_starts_another(session, writer):
    document = writer.start("", plain=True)
    writer.write(TEXT)
    writer.now += 5
    await session.poll()
    assert [record.words for record in logged()] == [12]
    document.text = ""
    session.changed(document)
    writer.write("This one is far too heavy.")
    session.close("a")
    assert sorted(record.words for record in logged()) == [6, 12]


async def test_time_on_phrases(session, writer):
    document = writer.start("---\nproduct: lark-p20\n---\n")
    async with asyncio.timeout(120):
        while session.panels["a"]["provisional"]:
            await asyncio.sleep(0.02)
    for phrases, seconds in ((False, 1), (True, 2), (False, 3)):
        document.phrases = phrases
        session.refresh([document])
        writer.write("It is good.", seconds)
    session.close("a")
    [record] = logged()
    assert (record.seconds_nouns, record.seconds_phrases, record.seconds_nouns_after) == (3, 6, 9)


@pytest.mark.parametrize("asker", ["nobody", "folder", "editor", "withdrawn"])
async def test_only_the_users_own_settings_switch_it_on(session, writer, home, tmp_path, asker):
    if asker != "withdrawn":
        (home / "twocents.toml").unlink()
    if asker == "folder":
        (tmp_path / "twocents.toml").write_text("writing-log = true")
    if asker == "editor":
        session.configure({"writing-log": True})
    writer.start()
    writer.write(TEXT)
    (home / "twocents.toml").write_text("")
    await session.stop()
    assert not log_folder().exists()
    assert any("can switch" in w for w in session.warnings) == (asker in ("folder", "editor"))


def test_the_command_says_how_to_switch_it_on(twocents):
    done = twocents("evaluate", "sessions", "--format", "json")
    assert (json.loads(done.stdout)["overall"]["reviews"], "is off" in done.stderr) == (0, True)
