"""The review's words and buttons."""

from __future__ import annotations

from web.browser.buttons import button
from web.browser.markup import Markup, join, tag
from web.features.review.chart import swatch
from web.features.review.controller import Review
from web.features.review.turn_picture import TurnPicture
from web.text.descriptions import percent
from web.text.names import player
from wizardduel.base.wording import counted, signed
from wizardduel.model.units import SIDES, other_side
from wizardduel.review.reviewing import ReviewedTurn
from wizardduel.review.totals import points, split_for, totals_of

_SAME_DICE = "The dice and the markers will be the same, so it is practice, and does not count."


def _whose(review: Review, side: int) -> str:
    return "Your" if review.sides == (side,) else f"{player(review.game.state, side)}’s"


def chart_key(review: Review) -> Markup:
    return join(
        tag("h3", f"{_whose(review, review.side)} chance to win"),
        (tag("span", swatch(part), part, aria_hidden="true") for part in ("dice", "decisions")),
        tag("p", course_in_words(review), id="review-course", hidden=""),
    )


def course_in_words(review: Review) -> str:
    """The chart's shape, for a screen reader."""
    if len(review.outlines) < review.ending:
        return ""
    chances = [review.chances(place)[0] for place in range(review.ending)]
    highest, lowest = (
        f"{percent(chance)} in round {review.outlines[chances.index(chance)].round}"
        for chance in (max(chances), min(chances))
    )
    return (
        f"{_whose(review, review.side)} chance to win starts at {percent(chances[0])} and ends at"
        f" {percent(review.chances(review.ending - 1)[1])}. As a turn began, it was at most"
        f" {highest}, and at least {lowest}."
    )


def costliest_panel(review: Review) -> Markup:
    state, places, other = review.game.state, review.costliest(), other_side(review.side)
    title = f"{_whose(review, review.side)} costliest turns{'' if review.is_done else ' so far'}"
    switch = button(f"See {player(state, other)}’s", "side") if other in review.sides else None
    chips = [_chip(review, rank, place) for rank, place in enumerate(places, 1)]
    nothing = "None: the review found no better turn." if review.is_done else "None yet."
    return join(
        tag("div.row.quiet", tag("h3", title), switch),
        tag("div.chips", chips or tag("p.note", nothing)),
    )


def _chip(review: Review, rank: int, place: int) -> Markup:
    turn = review.reviewed[place]
    cost = tag("small", f"cost {counted(points(turn.mistake.error), 'point')}")
    label = tag("span", tag("i", rank), f" Round {turn.round} "), cost
    return button(label, f"turn {place}", "captioned", is_on=place == review.place)


def turn_title(review: Review) -> str:
    if review.place == review.ending:
        return "The last position"
    turn = review.outlines[review.place]
    whose = _whose(review, turn.side)
    return f"Round {turn.round}, {'your' if review.sides == (turn.side,) else whose} turn"


def _swing(review: Review) -> str:
    if review.place == review.ending:
        return "Tap the chart to see any turn."
    text = " to ".join(map(percent, review.chances(review.place)))
    if turn := review.reviewed.get(review.place):
        dice, decisions = map(_gain, split_for([turn], review.side))
        return f"{text}: dice {dice}, decisions {decisions}"
    return text


def _gain(chance: int) -> str:
    return signed(points(chance)) if points(chance) else "0"


def turn_in_words(review: Review) -> str:
    """For a screen reader, which does not have the chart's title in view."""
    if review.place == review.ending:
        return f"{turn_title(review)}."
    return f"{turn_title(review)}. {_whose(review, review.side)} chance goes from {_swing(review)}."


def turn_panel(review: Review, picture: TurnPicture | None) -> Markup:
    """The last position has no picture."""
    place = review.place
    steps = tag(
        "div.row.steps.quiet",
        button("←", "earlier", name="Earlier turn"),
        tag("p", tag("b", turn_title(review)), " ", tag("small", _swing(review))),
        button("→", "later", name="Later turn"),
    )
    if picture is None:
        return steps
    turn = review.reviewed.get(place)
    why = turn.mistake.why or "The review found nothing clearly better." if turn else "Reviewing…"
    again = button("Try again from here", "again", "primary"), tag("p.note", _SAME_DICE)
    return join(
        steps,
        tag("p.why", why),
        _better(turn, picture) if turn and picture.better else None,
        tag("p.played", tag("b", "Played."), " ", picture.played),
        again if review.may_try_again else None,
    )


def _better(turn: ReviewedTurn, picture: TurnPicture) -> Markup:
    margin = counted(points(turn.mistake.error), "point")
    return tag("p.better", tag("b", f"Better by {margin}."), " ", picture.better)


def totals_panel(review: Review) -> Markup | None:
    if not review.is_done:
        return None
    totals = {side: totals_of(review.turns, side) for side in SIDES}
    heads = (tag("th", title, scope="col") for title in ("In their own turns", "Luck", "Mistakes"))
    rows = (
        tag(
            "tr",
            tag("th", player(review.game.state, side), scope="row"),
            tag("td", _gain(total.luck)),
            tag("td", _gain(-total.error)),
        )
        for side, total in totals.items()
    )
    note = tag("p.note", "All in points: one point is a 1% chance to win.")
    return join(tag("table", tag("tr", heads), rows), note)
