"""The comparison of rankings, in words and figures."""

from matplotlib.ticker import MaxNLocator

from ..training.data.votes import CLEAR_GAP, MIN_VOTES, SIMILAR_AGE_DAYS
from ..training.metrics.pair_accuracy import CONFIDENCE, MIN_PRODUCTS, Estimate
from .canvas import BLUE, GREY, canvas
from .compare_rankings import CRITICAL, SAME_STAR, UPVOTE, Measure
from .section import Plot, Section, Table

TITLE = "Ranking within products"
_MEANING = {
    SAME_STAR: (
        f"how often the review with the higher helpful share scores higher, among reviews with equal stars and "
        f"{MIN_VOTES} or more votes whose shares differ by {CLEAR_GAP} or more. Guessing gives 0.5."
    ),
    UPVOTE: (
        "how often the review with clearly more up-votes scores higher, where the shop shows no others, among reviews "
        f"with equal stars written within {SIMILAR_AGE_DAYS} days. Guessing gives 0.5."
    ),
    CRITICAL: "the share of 1 and 2 star reviews in a top five, over their share of all. Under 1, criticism is buried.",
}


def ranking_section(measures: list[Measure], summary: str, warning: str) -> Section:
    """A `warning` says that the figures are not held out. Each table and plot repeats that, as one may be copied."""
    caveat = " (NOT held out)" if warning else ""
    tables = [_figures(measures, caveat)]
    if paired := [measure for measure in measures if measure.leads]:
        tables.append(_leads(paired, caveat))
    return Section(TITLE, summary, warning, tables, [_plot(measures, caveat)])


def _figures(measures: list[Measure], caveat: str) -> Table:
    header = ["", *(f"{measure.name}\n{measure.products:,} products" for measure in measures)]
    rows = [
        [name, *(_cell(measure.estimates[name], ".3f" if measure.pairs else ".2f", "-") for measure in measures)]
        for name in measures[0].estimates
    ]
    counts = {measure.name: f" ({measure.pairs:,})" if measure.pairs else "" for measure in measures}
    legend = [
        f"{name}{counts[name]}: {meaning}"
        if name in counts
        else f"{name}: not measured, as fewer than {MIN_PRODUCTS} products have any."
        for name, meaning in _MEANING.items()
    ]
    return Table(f"Figures, with {CONFIDENCE:.0%} intervals by product{caveat}", header, rows, "\n".join(legend))


def _leads(measures: list[Measure], caveat: str) -> Table:
    rows = [[name, *(_cell(measure.leads[name], "+.3f", " to ") for measure in measures)] for name in measures[0].leads]
    legend = "Both are measured on the same products. Where an interval holds 0, these reviews cannot tell them apart."
    return Table(f"The default ranking's lead{caveat}", ["Over", *(measure.name for measure in measures)], rows, legend)


def _cell(figure: Estimate, style: str, between: str) -> str:
    return f"{figure.value:{style}} ({figure.low:{style}}{between}{figure.high:{style}})"


def _plot(measures: list[Measure], caveat: str) -> Plot:
    figure, panels = canvas(1.6 + 2.6 * len(measures), 2.5, len(measures))
    for axes, measure in zip(panels, measures, strict=True):
        for row, (value, low, high) in enumerate(measure.estimates.values()):
            colour = GREY if row else BLUE
            axes.hlines(row, low, high, colour, linewidth=2)
            axes.plot(value, row, "o", color=colour)
        axes.axvline(0.5 if measure.pairs else 1, color=GREY, linestyle="--", linewidth=1)
        axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        axes.set_title(measure.name, fontsize=10)
    names = list(measures[0].estimates)
    panels[0].set_yticks(range(len(names)), names)
    panels[0].set_ylim(len(names) - 0.5, -0.5)
    return Plot(figure, f"Each figure with its interval{caveat}. The dashed line is what a random order gives.")
