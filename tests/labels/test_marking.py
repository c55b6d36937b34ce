"""Marks through the real screen, with keys from a pipe. tests/editors has it in a terminal."""

from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from twocents.cli.marking_screen import MarkingScreen
from twocents.labels.marking import Marking
from twocents.labels.sheets import doubtful_first, unfinished
from twocents.library.store import Library
from twocents.library.tip_labels import labels_by_digest, tip_labels
from twocents.library.writer import Writer
from twocents.mining.tips.classifier import classify
from twocents.review import Review

DOWN, ENTER, ESCAPE = "\x1b[B", "\r", "\x1b"
REVIEWS = [
    Review("P1", "It is a big pan. Dry it at once. It rusts if you do not."),
    Review("P1", "We like the lid of it a lot. Write to ann@example.com for the recipe."),
]


def mark(keys, reviews=REVIEWS):
    library = Library()
    sheets, _ = unfinished(reviews, labels_by_digest(library))
    with (
        Writer(library.path) as writer,
        create_pipe_input() as pipe,
        create_app_session(pipe, DummyOutput()),
    ):
        pipe.send_text(keys + "q")
        MarkingScreen(Marking(sheets, library, writer), "Pan").run()
    return {label.sentence: (label.tip, *label[5:9]) for label in tip_labels(library)}


def test_a_tip_has_its_type_timing_standing_and_extension():
    assert mark(f"{DOWN}t6aya{ENTER}") == {
        "It is a big pan.": (False, None, None, None, None),
        "Dry it at once.": (True, "maintenance", True, "after", None),
        "It rusts if you do not.": (False, None, None, None, "after"),
    }


def test_a_tip_that_is_marked_again_lets_its_neighbour_go():
    assert mark("jt6ayakn")["It rusts if you do not."] == (False, None, None, None, None)


def test_undo_goes_back_across_reviews_and_restores_earlier_labels():
    before = mark("t1byn")
    assert mark(f"kn{ENTER}n{ENTER}uuuuu") == before


def test_a_question_can_be_passed_over_taken_back_or_cancelled():
    assert mark(f"t1b{ESCAPE}jt2") == {}
    assert mark(f"t1u2{ENTER * 3}") == {"It is a big pan.": (True, "usage", None, None, None)}


def test_it_resumes_at_the_review_that_was_begun():
    mark("sn")
    [first, second], begun = unfinished(REVIEWS, labels_by_digest(Library()))
    assert (first.review, first.start, second.review, begun) == (REVIEWS[1], 1, REVIEWS[0], 1)
    assert "ann@" not in " ".join(mark(ENTER * 3))
    assert unfinished(REVIEWS, labels_by_digest(Library())) == ([], 0)


def test_the_most_doubtful_sentence_is_offered_first():
    texts = [
        "We have had it for a week and love it.",
        "Make sure you dry the pan at once, or it will rust.",
        "The handle gets rather hot when it is on the stove.",
    ]
    sheets, _ = unfinished([Review("P1", f"It is a pan. {text}") for text in texts], {})
    offered = [sheet.sentences[sheet.start] for sheet in doubtful_first(sheets, {}, (), None)]
    doubts = [abs(verdict.advice - 0.5) for verdict in classify(offered)]
    assert doubts == sorted(doubts)
    assert offered[0] in texts


def test_without_a_terminal_it_says_so(twocents, camera):
    done = twocents("labels", "mark", "--product", "P1")
    assert (done.returncode, "needs a terminal" in done.stderr) == (2, True)
