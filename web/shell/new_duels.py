"""The ways to begin a duel."""

from __future__ import annotations

from functools import partial

from web.browser import dom
from web.browser.bundles import opens
from web.features.review.rematch import rematch_id, with_sides_swapped
from web.features.sharing.links import board_of
from web.shell.app import App
from web.storage.invitations import Invitation
from web.storage.own_collection import collection_in_use
from web.storage.results import Results
from web.storage.seats import PERSON, TWO_PEOPLE, Seats
from web.storage.session import Session
from wizardduel.content import LATEST_EDITION
from wizardduel.game.board_links import BoardLink
from wizardduel.game.game import Game
from wizardduel.game.roll_offs import settled, settled_as
from wizardduel.game.seeds import fresh_board_seed, fresh_dice_seed
from wizardduel.game.setup import NewDuel, ruleset_for
from wizardduel.game.wizards import WizardSheet
from wizardduel.model.units import other_side

# What a history entry remembers in place of a game's id, on a screen that has no game.
WORKSHOP, MINIATURES = "workshop", "miniatures"
CHALLENGING, ANSWERING = "challenging", "answering"


def new_duel(app: App, link: BoardLink, dice: str | None = None) -> NewDuel:
    """Without `dice`, it has the link's, or else fresh ones."""
    dice = next(seed for seed in (dice, link.dice, fresh_dice_seed()) if seed is not None)
    own = collection_in_use(app.store)
    return NewDuel(LATEST_EDITION, link.board, dice, link.classic, (), link.house, own)


def quick_start(app: App, link: BoardLink, seats: Seats = TWO_PEOPLE) -> None:
    if link.house.veterans and seats.people:
        # A veteran has to be picked for each person's seat.
        roll_up(app, link, seats)
    else:
        app.begin(Game(new_duel(app, link)), seats, opened_from=link.fragment())


@opens("wizards")
def play_the_computer(app: App, link: BoardLink) -> None:
    from web.features.wizards.own_wizard import OwnWizard
    from web.features.wizards.own_wizard_dialog import Wording, ask_for_wizard

    def seats() -> Seats:
        return Seats((PERSON, app.preferences.level))

    def start() -> None:
        game = settled(duel.but(wizards=tuple(wizard.sheets())))
        app.begin(game, seats(), opened_from=link.fragment())

    if link.house.veterans:
        roll_up(app, link, seats())
        return
    duel = new_duel(app, link)
    wizard = OwnWizard(app.preferences, duel.ruleset(), duel.dice)
    ask_for_wizard(
        wizard,
        Wording("Play the computer", "", "Start"),
        start,
        lambda: roll_up(app, link, seats(), wizard.draft.sheet),
        levels=(app.preferences, Results.read(app.store)),
    )


def play_level(app: App, level: str) -> None:
    """Go on from an end screen to this level, on a new board of the same sort."""
    link = board_of(app.game) if app.game else None
    if link:
        app.preferences.level = level
        play_the_computer(app, link.but(board=link.board.but(seed=fresh_board_seed()), dice=None))


@opens("wizards")
def play_by_link(app: App, link: BoardLink, *, in_workshop: bool = False) -> None:
    from web.shell import challenges

    (challenges.invite_from_workshop if in_workshop else challenges.invite)(app, link)


@opens("wizards")
def invite_again(app: App, invitation: Invitation) -> None:
    from web.shell.challenges import send_again

    send_again(app, invitation)


@opens("wizards")
def roll_up(
    app: App, link: BoardLink, seats: Seats | None = None, own: WizardSheet | None = None
) -> None:
    """The first wizard begins with the name and the spells of the player's `own`, if given."""
    from web.features.wizards.controller import WizardsController
    from web.features.wizards.own_wizard import remember
    from web.shell.workshop import open_workshop

    def play(wizards: list[WizardSheet]) -> None:
        setup = new_duel(app, link, controller.dice).but(wizards=tuple(wizards))
        if len(people := controller.seats.people) == 1:
            remember(app.preferences, wizards[people[0] - 1])
            app.preferences.level = controller.seats.players[other_side(people[0]) - 1]
        app.begin(Game(setup), controller.seats, opened_from=link.fragment())

    ruleset = ruleset_for(LATEST_EDITION, link.classic, link.house)
    controller = WizardsController(app.store, ruleset, link.dice, seats)
    if own:
        controller.draft(1).take_after(own)
    back = partial(app.show_title, link)
    open_workshop(app, controller, play, back, fragment=link.fragment(), screen_id=WORKSHOP)


def rematch(app: App) -> None:
    session = app.session
    if session is None:
        return
    # By link, both players may press Rematch, and must get one and the same duel.
    duel_id = rematch_id(session.game, session.duel_id) if session.seat else None
    if duel_id and (begun := app.saves.playing_by_link(duel_id, session.seat)):
        app.open_save(begun)
        dom.alert("The rematch has begun already. This is it, as it stands now.", is_news=True)
        return
    setup, seats = with_sides_swapped(session.game.setup, session.seats, duel_id or "")
    if isinstance(setup, NewDuel) and setup.house.veterans:
        _rematch_veterans(app, session, setup, seats, duel_id)
    else:
        game = settled_as(setup, session.game) if isinstance(setup, NewDuel) else Game(setup)
        app.begin(game, seats, session.seat, duel_id=duel_id)


@opens("wizards")
def _rematch_veterans(
    app: App, session: Session, setup: NewDuel, seats: Seats, duel_id: str | None
) -> None:
    from web.features.wizards.challenge import Challenge, is_between_veterans
    from web.features.wizards.veterans.payments import for_rematch
    from web.features.wizards.veterans.roster import Roster

    setup = for_rematch(Roster(app.store), setup)
    if duel_id and is_between_veterans(setup):
        # Only the friend's device knows what their veteran has become.
        session.rematch_id = duel_id
        app.save()
        app.share_link(Challenge(setup, other_side(session.seat), duel_id).share())
    else:
        app.begin(Game(setup), seats, session.seat, duel_id=duel_id)
