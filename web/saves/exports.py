"""A record that also says who plays each side, in a comment that other readers skip."""

from __future__ import annotations

from web.computer.seats import TWO_PEOPLE, Seats

_LABEL = "# players:"


def exported(record: str, seats: Seats) -> str:
    title, _, rest = record.partition("\n")
    return f"{title}\n{_LABEL} {seats.text()}\n{rest}" if seats.has_computer else record


def seats_named_in(text: str) -> Seats:
    lines = (line.strip().lower() for line in text.removeprefix("\ufeff").splitlines())
    named = next((line for line in lines if line.startswith(_LABEL)), None)
    return Seats.from_text(named.removeprefix(_LABEL)) if named else TWO_PEOPLE
