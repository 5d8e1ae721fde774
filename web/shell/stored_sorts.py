"""Every sort of entry that the page stores, and how another device's is added."""

from __future__ import annotations

from web.features.backup.sorts import Sort
from web.features.editor import board_store
from web.features.editor.merging import add_board
from web.features.miniatures.merging import add_collection, kinds_listed
from web.features.miniatures.photos import merging as photo_merging
from web.features.saved_duels.merging import DuelMerger
from web.features.wizards.veterans import roster
from web.storage import (
    climbs,
    dailies,
    invitations,
    merging_climbs,
    merging_dailies,
    met,
    puzzle_results,
    results,
    save_store,
)
from web.storage.merging import ASIDE, Outcome, add_as_it_is, add_setting, with_outcome
from web.storage.merging_progress import (
    add_duel_result,
    add_invitation,
    add_met,
    add_names,
    kinds_met,
    names_in,
)
from web.storage.own_collection import DAMAGED, IN_USE, TABLE
from web.storage.photo_index import PHOTOS
from web.storage.preferences import LESSONS_DONE, SETTINGS, TIPS_GIVEN
from web.storage.save_store import Store

_CHOICES = ("face-to-face", "level", "size", "seats", "house", "speed-against", "speed-watching")
_SCRATCH = ("drafts", "drafts-linked", "drafts-players", "veteran-in-seat-1", "veteran-in-seat-2")


def stored_sorts(photos: photo_merging.PhotoMerger) -> list[Sort]:
    """For one import, in its order. If storage fills up, it is old duels that are left out."""
    return [
        Sort((climbs.PREFIX,), with_outcome(climbs.PREFIX, merging_climbs.add_imported), "climb"),
        Sort(
            (dailies.PREFIX,),
            with_outcome(dailies.PREFIX, merging_dailies.add_imported),
            "Daily",
            "Dailies",
        ),
        Sort(
            (puzzle_results.PREFIX,),
            with_outcome(puzzle_results.PREFIX, puzzle_results.add_imported),
            "puzzle",
        ),
        Sort((LESSONS_DONE,), add_names, "lesson", things_in=names_in),
        Sort((results.PREFIX,), add_duel_result, "result"),
        Sort((met.PREFIX,), add_met, "miniature met", "miniatures met", kinds_met),
        Sort(("name",), add_setting, "wizard’s name"),
        Sort((roster.PREFIX,), roster.add_veterans, "veteran"),
        Sort((board_store.PREFIX,), add_board, "board"),
        # These two come first, so that the collection finds its photos and is not yet here.
        Sort((IN_USE,), _add_in_use),
        Sort((photo_merging.PREFIX,), photos.add, "photo"),
        Sort((TABLE,), add_collection, "kind of miniature", "kinds of miniature", kinds_listed),
        Sort((*SETTINGS, *_CHOICES, "spells"), add_setting, "setting"),
        Sort((TIPS_GIVEN,), add_names),
        Sort((invitations.PREFIX,), add_invitation, "invitation"),
        Sort((save_store.PREFIX,), DuelMerger().add, "duel"),
        Sort((ASIDE, DAMAGED), add_as_it_is, "entry set aside", "entries set aside"),
        # The index of photos travels as `photo:` entries.
        Sort((PHOTOS, *_SCRATCH), None),
    ]


def _add_in_use(store: Store, name: str, text: str) -> list[Outcome]:
    """A device that has a collection, and does not use it, has chosen so."""
    return add_setting(store, name, text) if store.read(TABLE) is None else []
