"""The topics paper's Figures 6 and 7: relevance by length, and time on nouns and phrases."""

import math
from pathlib import Path

from matplotlib.figure import Figure

from twocents.evaluation.sessions import Study

_TIMES = {"nouns": "nouns", "phrases": "phrases", "nouns_after": "nouns again"}


def plot(study: Study, path: Path) -> None:
    """Draws both side by side."""
    figure = Figure(figsize=(11, 4.5), layout="constrained")
    relevance, times = figure.subplots(1, 2, width_ratios=[3, 2])
    bands = [f"{band.words}\n({band.reviews})" for band in study.by_length]
    for kind, line in (("nouns", "o-"), ("topics", "s--")):
        found = [getattr(band, kind) for band in study.by_length]
        for colour, measure in enumerate(("precision", "recall") if any(found) else ()):
            values = [100 * getattr(each, measure) if each else math.nan for each in found]
            relevance.plot(bands, values, line, color=f"C{colour}", label=f"{measure}, by {kind}")
    relevance.set(title="Suggestion relevance", xlabel="Words (reviews)", ylabel="%", ylim=(0, 100))
    if relevance.lines:
        figure.legend(*relevance.get_legend_handles_labels(), loc="outside lower left", ncols=4)
    groups = [f"{each.group}\n({each.reviews})" for each in study.times]
    below = [0.0] * len(groups)
    for colour, (field, name) in enumerate(_TIMES.items(), 2):
        seconds = [getattr(each, field) for each in study.times]
        times.bar(groups, seconds, 0.6, bottom=below, color=f"C{colour}", label=name)
        below = [sum(pair) for pair in zip(below, seconds, strict=True)]
    times.set(title="Time on nouns and phrases", ylabel="Mean seconds")
    times.set_ylim(0, 1.3 * max(1.0, *below))
    times.legend(loc="upper center", ncols=3)
    if study.simulated:
        figure.suptitle("A simulation: past reviews replayed as typing")
    figure.savefig(path)
