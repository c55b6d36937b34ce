"""The labels are those of someone to whom only advice on cleaning is a tip."""

import json
import random
from itertools import product

import pytest

from twocents.labels.refit import own_file, refit_in_force
from twocents.labels.training import train
from twocents.review import TipLabel

OPENINGS = ("Make sure you", "Be sure to", "You should", "It is best to", "Remember to")
CLEANING = ("wash it by hand", "rinse the filter", "wipe the lid dry", "clean it with vinegar")
BUYING = ("buy a spare", "order a size up", "get the bigger one", "buy extra batteries")
ROWS = [
    (f"{opening} {advice} {when}.", advice in CLEANING)
    for opening, advice, when in product(OPENINGS, CLEANING + BUYING, ("first", "before a trip"))
]
TABLE = "sentence,tip\n" + "".join(f"{text},{tip}\n" for text, tip in ROWS)
UNSEEN = "Always scrub the tray with soap after use.\nAlways buy a case to go with it.\n"


def lead_of_cleaning(twocents, **options):
    cleaning, buying = map(
        json.loads, twocents("classify", stdin=UNSEEN, **options).stdout.splitlines()
    )
    return round(cleaning["advice"] - buying["advice"], 4)


def test_a_better_refit_is_kept_until_it_is_reset(twocents, tmp_path):
    shipped = lead_of_cleaning(twocents)
    (tmp_path / "mine.csv").write_text(TABLE)
    twocents("labels", "add", "mine.csv")
    done = json.loads(twocents("labels", "train", "--format", "json").stdout)
    advice = done["outputs"]["advice"]
    assert done["kept"]
    assert advice["after"]["average_precision"] > advice["before"]["average_precision"]
    refitted = lead_of_cleaning(twocents)
    assert refitted > shipped

    # As after an upgrade that brings other weights.
    own_file().write_text(json.dumps({"weights": "earlier", "rows": [[1, [0.0]]]}))
    assert lead_of_cleaning(twocents) == refitted
    twocents("labels", "reset")
    assert lead_of_cleaning(twocents) == shipped


def test_a_teams_labels_give_the_same_model_on_a_new_machine(tmp_path):
    (tmp_path / "team.csv").write_text(TABLE)
    refit = refit_in_force(tmp_path / "team.csv")
    assert refit
    assert refit == train([TipLabel(*row) for row in reversed(ROWS)]).refit
    assert refit_in_force(None) == ()


@pytest.mark.parametrize("seed", range(2))
def test_labels_that_mean_nothing_are_not_kept(seed):
    coin = random.Random(seed)
    done = train([TipLabel(text, coin.random() < 0.5) for text, _ in ROWS])
    assert (len(done.trials), done.refit) == (2, ())


def test_too_few_labels(twocents):
    done = twocents("labels", "train")
    assert (done.returncode, "0 tips and 0 other sentences are too few" in done.stderr) == (2, True)
