"""The paper's figures 1 to 4. Like the paper's, they show one fold."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, SymmetricalLogLocator

from ..arrays import Ints
from .canvas import BLUE, GREY, ORANGE, canvas
from .paper import Draw
from .section import Plot


def paper_plots(draw: Draw) -> list[Plot]:
    learned, tested = draw.folds[0].learned, draw.folds[0].tested
    helpful, unhelpful = tested[draw.helpful[tested]], tested[~draw.helpful[tested]]
    return [
        Plot(
            _scores(draw, learned),
            f"Figure 1. Scores of the first fold's {len(learned)} training reviews. The gains were learned from these, "
            "so the classes part more cleanly than they do on new reviews.",
        ),
        Plot(_scores(draw, tested), f"Figure 2. Scores of its {len(tested)} test reviews, with the same threshold."),
        Plot(
            _likelihoods(draw, helpful),
            "Figure 3. Log-likelihood of the votes on the Helpful test reviews. Below -10 the scale is logarithmic.",
        ),
        Plot(_likelihoods(draw, unhelpful), "Figure 4. The same for the Unhelpful test reviews."),
    ]


def _scores(draw: Draw, reviews: Ints) -> Figure:
    fold, helpful = draw.folds[0], draw.helpful[reviews]
    figure, axes = _by_review("Review", "Normalised gain")
    numbers, size = np.arange(1, len(reviews) + 1), 8 if len(reviews) > 100 else 20
    for label, part, colour, marker in (("Helpful", helpful, BLUE, "o"), ("Unhelpful", ~helpful, ORANGE, "v")):
        axes.scatter(numbers[part], fold.scores[reviews[part]], size, colour, marker=marker, linewidths=0, label=label)
    axes.axhline(fold.threshold, color=GREY, linestyle="--", linewidth=1, label="Threshold")
    axes.set_ylim(0, 1)
    return _with_legend(figure)


def _likelihoods(draw: Draw, reviews: Ints) -> Figure:
    observed, predicted = (draw.log_likelihood(chance)[reviews] for chance in (draw.shares, draw.scores))
    figure, axes = _by_review("Review, by falling observed log-likelihood", "Log-likelihood")
    numbers, order = np.arange(1, len(reviews) + 1), np.argsort(-observed, kind="stable")
    axes.plot(numbers, observed[order], color=GREY, label="Observed (eq. 11)")
    axes.plot(numbers, predicted[order], ".-", color=BLUE, linewidth=1, label="Gain (eq. 12)")
    axes.set_yscale("symlog", linthresh=10, linscale=1.5)  # Or one review with a thousand votes flattens the rest.
    axes.yaxis.set_major_locator(SymmetricalLogLocator(base=10, linthresh=10, subs=[1, 2, 5]))
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.set_ylim(top=0.5)
    return _with_legend(figure)


def _by_review(across: str, up: str) -> tuple[Figure, Axes]:
    figure, [axes] = canvas(4.6, 3.1)
    axes.set(xlabel=across, ylabel=up)
    axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]))
    return figure, axes


def _with_legend(figure: Figure) -> Figure:
    figure.legend(loc="outside upper center", ncols=3, frameon=False, fontsize=9)
    return figure
