"""Draws docs/images/performance.png from the first table of docs/performance.md.

python tests/benchmarks/chart.py
"""

from pathlib import Path

from matplotlib.figure import Figure

DOCS = Path(__file__).resolve().parents[2] / "docs"


def main():
    page = (DOCS / "performance.md").read_text(encoding="utf-8")
    table = page[page.index("| work |") :].split("\n\n")[0]
    rows = [line.strip("| ").replace("`", "").split(" | ") for line in table.splitlines()[2:]]
    labels = [f"{work}\nbeside {peer}" for work, peer, *_ in rows]
    figure = Figure(figsize=(8, 4.4), layout="constrained")
    axes = figure.subplots()
    bars = axes.barh(labels, [float(row[-2]) for row in rows], 0.6, color="#2f6fb0", log=True)
    axes.bar_label(bars, [f"{row[-2]}×" for row in rows], padding=4)
    axes.scatter(
        [float(row[-1]) for row in rows], labels, 300, "orange", marker="|", label="target"
    )
    axes.set(xlim=(0.1, 600), xlabel="times as fast as the peer")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="lower right", frameon=False)
    figure.savefig(DOCS / "images" / "performance.png", dpi=100)


if __name__ == "__main__":
    main()
