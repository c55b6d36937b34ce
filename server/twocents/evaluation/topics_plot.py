"""The topics paper's Figure 5: precision and recall against ablation."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from matplotlib.figure import Figure

from twocents.evaluation.topics import LEVELS, Row


def plot(rows: Sequence[Row], path: Path) -> None:
    """Draws the measures by exact nouns, with a band from min to max, and under them by aspect."""
    judged = all(row.aspects for row in rows)
    figure = Figure(figsize=(10, 8 if judged else 4.5), layout="constrained")
    panels = figure.subplots(2 if judged else 1, 2, squeeze=False)
    for number, (name, group) in enumerate(groupby(rows, lambda row: row.strategy)):
        own = list(group)
        colour = f"C{number}"
        for column, measure in enumerate(("precision", "recall")):
            least = [100 * getattr(row.nouns, f"{measure}_min") for row in own]
            most = [100 * getattr(row.nouns, f"{measure}_max") for row in own]
            panels[0, column].plot(LEVELS, least, "o-", color=colour, label=name)
            if most != least:
                panels[0, column].plot(LEVELS, most, "--", color=colour, label=f"{name} (max)")
                panels[0, column].fill_between(LEVELS, least, most, color=colour, alpha=0.08)
            panels[0, column].set_title(f"{measure.capitalize()} by exact nouns")
            if judged:
                values = [100 * getattr(row.aspects, measure) for row in own]
                panels[1, column].plot(LEVELS, values, "o-", color=colour)
                panels[1, column].set_title(f"{measure.capitalize()} by aspect")
    for panel in panels.flat:
        panel.set(xlabel="Part of the review removed (%)", ylabel="%", xticks=LEVELS)
        panel.set_ylim(bottom=0)
    figure.legend(*panels[0, 0].get_legend_handles_labels(), loc="outside lower center", ncols=4)
    figure.savefig(path)
