"""The paper's table 1 and its log-likelihood, in words and figures."""

from collections.abc import Callable

import numpy as np
from scipy.stats import spearmanr

from ..arrays import Floats
from ..training.data.votes import HELPFUL_ABOVE, MIN_VOTES
from .paper import FOLDS, GAIN, PER_CLASS, Draw, Experiment
from .paper_plots import paper_plots
from .section import Section, Table

TITLE = "Zhang & Tran's experiment"
_PUBLISHED = "On its own camera reviews, the paper reports an F of 0.763 and 0.748 for gain."
_CLASSES = ("Helpful", "Unhelpful")
_CHANCES: dict[str, Callable[[Draw], Floats]] = {
    "Observed share (eq. 11)": lambda draw: draw.shares,
    "Gain (eq. 12)": lambda draw: draw.scores,
    "One guess for all": lambda draw: np.full_like(draw.shares, draw.shares.mean()),
}


def paper_section(experiment: Experiment) -> Section:
    size, draws = experiment.per_class, experiment.draws
    summary = (
        f"Of the reviews with {MIN_VOTES} or more votes, {experiment.helpful:,} are Helpful (over {HELPFUL_ABOVE:.0%} "
        f"of votes in favour) and {experiment.unhelpful:,} Unhelpful. A draw takes {size} of each and cross-validates "
        f"in {FOLDS} folds. Every classifier is trained afresh, so the model plays no part. As in the paper, the folds "
        "are of reviews, not of products."
    )
    warning = f"The paper has {PER_CLASS} reviews a class. With {size}, expect lower and less steady figures."
    tables = [_classification(draws), _likelihood(draws)]
    return Section(TITLE, summary, warning if size < PER_CLASS else "", tables, paper_plots(draws[0]))


def _classification(draws: list[Draw]) -> Table:
    quality = {name: np.array([draw.quality(name) for draw in draws]) for name in draws[0].verdicts}
    header = ["", *(f"{measure}\n{name}" for measure in ("Precision", "Recall", "F") for name in _CLASSES)]
    rows = [[name, *(f"{value:.3f}" for value in figures.mean(axis=0).flat)] for name, figures in quality.items()]
    legend = "One draw."
    if len(draws) > 1:
        helpful, unhelpful = quality[GAIN][:, -1].std(axis=0, ddof=1)
        legend = (
            f"Means of {len(draws)} draws. Between draws, gain's F has a standard deviation of {helpful:.3f} for "
            f"Helpful and {unhelpful:.3f} for Unhelpful."
        )
    return Table("Classification", header, rows, f"{legend} Guessing gives 0.5. {_PUBLISHED}")


def _likelihood(draws: list[Draw]) -> Table:
    helpful = np.concatenate([draw.helpful for draw in draws])
    votes = np.concatenate([draw.votes for draw in draws])
    logs = {
        name: np.concatenate([draw.log_likelihood(chance(draw)) for draw in draws]) for name, chance in _CHANCES.items()
    }
    observed = next(iter(logs.values()))
    rows = []
    for name, predicted in logs.items():
        per_vote = [f"{(predicted / votes)[part].mean():.3f}" for part in (helpful, ~helpful)]
        rows.append([name, *per_vote, *(_trend(observed[part], predicted[part]) for part in (helpful, ~helpful))])
    header = ["", *(f"{measure}\n{name}" for measure in ("Per vote", "Trend") for name in _CLASSES)]
    legend = (
        "Per vote is the mean over reviews: nearer 0 is better, and nothing can beat the observed share. Trend is the "
        "rank correlation with the observed log-likelihood, as in figures 3 and 4. Much of it comes from the number "
        "of votes alone, which the last row shows."
    )
    return Table("Log-likelihood of the votes", header, rows, legend)


def _trend(observed: Floats, predicted: Floats) -> str:
    return f"{spearmanr(observed, predicted).statistic:.2f}" if np.ptp(observed) and np.ptp(predicted) else "-"
