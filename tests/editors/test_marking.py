"""`twocents labels mark`, in a real terminal."""

from editors.terminal import terminal

MARK = "twocents labels mark --product larkfield-p20; sleep 600"


def test_marking_is_saved_and_resumed(folder, twocents):
    with terminal([MARK], folder, {}, columns=60, rows=16) as screen:
        screen.shows("Review 1 of")
        screen.keys("t")
        screen.shows("4 complementary product")
        screen.keys("4", "b", "y", "Enter", "k")
        screen.shows("complementary product · before buying")
        screen.keys("Enter")
        screen.shows("Review 2 of")
        screen.keys("u")
        screen.shows("Review 1 of")
        screen.keys("C-c")
        screen.shows("1 sentence marked, with 1 tip.")
    assert "\t1\tcomplementary product\tyes\tbefore" in twocents("labels", "export").stdout
    with terminal([MARK], folder, {}) as screen:
        screen.shows("[tip]")
