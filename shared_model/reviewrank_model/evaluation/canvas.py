"""The look that the plots share."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure

BLUE, ORANGE, GREY = "#1f63b5", "#c4560a", "#667080"  # Distinct in the common kinds of colour blindness.


def canvas(width: float, height: float, columns: int = 1) -> tuple[Figure, list[Axes]]:
    """Made without pyplot, so that no window system is needed."""
    figure = Figure((width, height), layout="constrained")
    panels = list(figure.subplots(1, columns, sharey=True, squeeze=False, gridspec_kw={"wspace": 0.1}).flat)
    for axes in panels:
        axes.spines[["top", "right"]].set_visible(False)
        axes.tick_params(labelsize=9)
    return figure, panels
