"""The short notices: what a step paid, what an anomaly does, and why a run ended."""

from collections.abc import Iterator, Sequence

from climb.core.game import Event
from climb.games.merge import wording
from climb.games.merge.rules.events import Cleared, Jackpot, Reached, Streak
from climb.games.merge.rules.ruleset import Reward
from climb.games.merge.rules.state import State
from climb.games.merge.view.style import icon_of
from climb.games.merge.wording import Wording
from climb.ui.typeset import Content, Icon, Span, joined


def milestone_goal(words: Wording, measure: str, threshold: int) -> str:
    amount = wording.output(threshold) if measure == "output" else threshold
    return words.t(f"merge.milestone.{measure}", amount=amount)


def headlines(words: Wording, events: Sequence[Event]) -> Iterator[str]:
    """One line for each bonus."""
    for event in events:
        match event:
            case Jackpot(output, energy):
                cause = words.t("merge.news.jackpot", output=wording.output(output))
                yield _paid(words, cause, Reward(energy))
            case Streak(length, energy):
                yield _paid(words, words.t("merge.news.streak", count=length), Reward(energy))
            case Reached(measure, threshold, reward):
                goal = milestone_goal(words, measure, threshold)
                yield _paid(words, words.t("merge.news.milestone", goal=goal), reward)
            case Cleared(energy=energy, credit=credit):
                if energy:
                    yield _paid(words, words.t("merge.news.income"), Reward(energy))
                if credit:
                    yield words.t("merge.news.credit", output=wording.output(credit))


def _paid(words: Wording, cause: str, reward: Reward) -> str:
    return " · ".join(filter(None, (cause, words.reward(reward))))


def news_text(words: Wording, events: Sequence[Event]) -> Content:
    """The first two headlines."""
    lines = list(headlines(words, events))[:2]
    return joined("\n", ((Icon("star-four-points"), " ", Span(line, bold=True)) for line in lines))


def anomaly_text(words: Wording, anomaly: str, countdown: int | None = None) -> Content:
    """Its name over its rule."""
    title = words.t("merge.play.anomaly", name=words.name(anomaly))
    if countdown is not None:
        title += " · " + words.t("merge.play.collapse", count=countdown)
    return Icon(icon_of(words.ruleset, anomaly)), " ", Span(title, bold=True), "\n", words.describe(anomaly)


def defeat(run: State) -> str:
    """Why a finished run ended, as a key under `merge.play` and `merge.end`."""
    return "no_steps" if run.slides else "jammed"
