"""The table for Autumn Empires: what gestures mean, and what is said and heard."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.prose import counted
from game.rules.autumn import wording
from game.rules.autumn.moves import Attack, Demand, Discard, Draw, Pass, Pick, Play, Recycle
from game.rules.autumn.pieces import KINDS, Card
from game.rules.autumn.realm import Cause, battle
from game.rules.autumn.view import AutumnView
from game.state import Event
from maps import Board
from scenes.games.autumn import cues, hand_row, looks, onlookers, pictures, realm, sheets, top_row
from scenes.games.autumn.tutorial import TUTORIAL
from scenes.kit.game_scene import Cue, GameScene, Marking, Stat
from scenes.kit.gestures import Button, Drag, Gesture, Tap
from scenes.kit.piles import OpenPile
from sprites.piece import Piece
from sprites.theme import Emblem
from sprites.units import Point, shifted

_BECAUSE: dict[Cause, str] = {
    "beaten": "You were beaten",
    "repulsed": "Your attack failed",
    "ambush": "An ambush",
    "hunger": "Your army starves",
}


def _attacking_cards(view: AutumnView) -> list[Card]:
    """The Military cards that can be dragged onto a rival, as the banner can.

    If none is in play, those in the hand are listed, so that the rules can say why they cannot attack.
    """
    in_play = [card for card in view.realms[view.to_act].tableau if view.cards.kind_of[card] == "military"]
    return in_play or [card for card in view.hand if view.cards.kind_of[card] == "military"]


def _lone_card(view: AutumnView) -> Card | None:
    """The mover's card, if it owns exactly one.

    That card is recycled with a button and not a drag. Its deck would be the only target, so a click on a
    closed deck would give the card up by accident.
    """
    owned = view.hand + view.realms[view.to_act].tableau
    return owned[0] if view.step == "act" and len(owned) == 1 else None


def _options(view: AutumnView) -> list[str]:
    allowed, lone = {type(move) for move in view.legal_actions()}, _lone_card(view) is not None
    options = ["click a deck to draw"] if Draw in allowed else []
    if Play in allowed:
        options.append("drag a card to play" if lone else "drag a card to play or recycle")
    elif Recycle in allowed:
        options.append("recycle your only card" if lone else "drag a card to its deck to recycle")
    if Attack in allowed:
        options.append("drag your banner to attack")
    return [*options, "or pass" if options else "you can only pass"]


class AutumnScene(GameScene[AutumnView]):
    tutorial = TUTORIAL
    personal_emblems = True
    gallery = staticmethod(pictures.gallery)
    picture_names = staticmethod(pictures.picture_names)
    figures = staticmethod(pictures.figures)

    def pieces(self, view: AutumnView) -> Iterator[Piece]:
        yield from top_row.pieces(self.board, view)
        yield from self._realms(view)
        yield from hand_row.pieces(self.board, view, self.names)

    def _realms(self, view: AutumnView) -> Iterator[Piece]:
        for seat, name in enumerate(self.names):
            zone = realm.zone_of(self.board, view, seat)
            yield from realm.pieces(zone, view, seat, name, self.emblems[seat])

    def hand(self, view: AutumnView) -> Iterator[Piece]:
        return hand_row.on_a_phone(self.board, view)

    def for_onlookers(self) -> "AutumnScene":
        return AutumnOnlookerScene(self.board, self.names, self.emblems)

    # What gestures mean

    def gestures(self, view: AutumnView) -> Iterator[Gesture]:
        home = f"realm/{view.to_act}"
        for kind in KINDS:
            yield Tap(f"deck/{kind}", Draw(kind), top_row.draw_note(view, kind))
            yield Drag(f"deck/{kind}", "hand", Draw(kind))
            yield Drag(f"deck/{kind}", home, Draw(kind), "Draw to your hand")
        yield from self._attacks(view, f"army/{view.to_act}")
        if view.step == "pick":
            for card in view.offered:
                yield Drag(f"card/{card}", home, Pick(card), "Start with this")
            return
        for card in view.hand:
            cost = view.cards.designs[card].cost
            yield Drag(
                f"card/{card}", home, Play(card), f"Play for {counted(cost, 'good')}" if cost else "Play"
            )
        yield from self._giving_up(view)
        for card in _attacking_cards(view):
            yield from self._attacks(view, f"card/{card}")
        if view.step == "act":
            yield from self._illegal_drags(view)
        if view.beaten is not None:
            yield from self._demands(view, view.beaten)
        zone = self.board.zone("pass")
        yield Button(Pass(), "Pass", zone.centre, "flag", "End your turn now.", *zone.size)

    def _giving_up(self, view: AutumnView) -> Iterator[Gesture]:
        if (lone := _lone_card(view)) is not None:
            name, at = view.cards.name(lone), self._place_to_recycle(view)
            help_ = (
                f"Shuffle it back into the {view.cards.kind_of[lone].title()} deck. It is your only "
                "card, and whoever has no tableau after a catastrophe is out."
            )
            yield Button(Recycle(lone), f"Recycle {name}", at, help=help_)
            return
        owned = view.hand + view.realms[view.to_act].tableau
        if view.step != "discard":
            for card in owned:
                note = wording.recycling(view.cards.designs[card])
                yield Drag(f"card/{card}", f"deck/{view.cards.kind_of[card]}", Recycle(card), note)
            return
        captor = view.debts[0].captor
        for card in owned:
            if captor is None:
                yield Drag(f"card/{card}", f"deck/{view.cards.kind_of[card]}", Discard(card), "Discard")
            else:
                yield Drag(f"card/{card}", f"realm/{captor}", Discard(card), "Surrender it")

    def _place_to_recycle(self, view: AutumnView) -> Point:
        """Where the button for a seat's only card goes."""
        return self.board.zone("hand").at(0.8, 0.5)

    def _illegal_drags(self, view: AutumnView) -> Iterator[Gesture]:
        """Drags that pick up a played card.

        They are never legal, and are listed so that the rules say why.
        """
        for seat, each in enumerate(view.realms):
            for card in each.tableau:
                yield Drag(f"card/{card}", "hand", Play(card))
                if seat != view.to_act:
                    yield Drag(f"card/{card}", f"realm/{view.to_act}", Play(card))

    def _attacks(self, view: AutumnView, piece: str) -> Iterator[Gesture]:
        for rival, theirs in enumerate(view.realms):
            if rival != view.to_act:
                fight = battle(view.cards, view.realms[view.to_act], theirs)
                at = shifted(realm.zone_of(self.board, view, rival).at(0.5, 0), 0, -46)
                note = f"{fight.army} against {fight.defence}: {looks.battle_result(fight).lower()}"
                plaque = Piece("forecast", looks.BattlePreview(fight), at)
                yield Drag(piece, f"realm/{rival}", Attack(rival), note, (plaque,))

    def _demands(self, view: AutumnView, rival: int) -> Iterator[Gesture]:
        yield Tap(f"realm/{rival}", Demand("tableau"), "They give up a card from their tableau")
        yield Tap(f"hand/{rival}", Demand("hand"), "They give up a card from their hand")
        yield from self._demand_buttons()

    def _demand_buttons(self) -> Iterator[Button]:
        zone = self.board.zone("demands")
        yield Button(Demand("tableau"), "From tableau", zone.at(0.5, 0.25), "squares-four", width=zone.width)
        yield Button(Demand("hand"), "From hand", zone.at(0.5, 0.75), "hand", width=zone.width)

    # What is said and heard

    def prompt(self, view: AutumnView) -> str:
        match view.step:
            case "pick":
                return (
                    "Drag a secret first card to your tableau: no cost, no Play effect. Lowest value starts."
                )
            case "demand":
                return "Victory! Click your rival's tableau or hand, and they give up a card from it."
            case "discard":
                debt = view.debts[0]
                cause = _BECAUSE.get(debt.cause) or view.cards.name(view.struck[-1].card)
                if debt.captor is not None:
                    return f"{cause}! Drag {wording.owed(debt)} to the victor's tableau."
                decks = "its deck" if debt.count == 1 else "their decks"
                return f"{cause}! Drag {wording.owed(debt)} to {decks}."
        return f"{counted(view.actions, 'action')}: {', '.join(_options(view))}."

    def onlooker_prompt(self, view: AutumnView) -> str:
        if view.step == "pick":
            return "is picking a secret first card."
        if view.step == "demand" and view.beaten is not None:
            return (
                f"has won, and is choosing whether {self.names[view.beaten]} discards from tableau or hand."
            )
        if view.step == "discard":
            return f"is choosing {counted(view.debts[0].count, 'card')} to discard."
        return f"is choosing what to do, with {counted(view.actions, 'action')} left."

    def status(self, view: AutumnView) -> str:
        if view.step == "pick":
            return "Opening pick"
        return f"Round {view.round}" + (" · peace" if view.at_peace else "")

    def stats(self, view: AutumnView, seat: int) -> Iterator[Stat]:
        own = view.realms[seat]
        yield Stat("crown", own.score(view.cards), "Score: values, bonuses and glory")
        yield Stat("sword", own.army(view.cards), "Army")
        yield Stat("shield", own.defence(view.cards), "Defence")
        yield Stat("hand", len(view.backs[seat]), "Cards in hand")

    def cue(self, event: Event) -> Cue | None:
        return cues.cue(event, self.board, self.names)

    # Following the game

    def marking(self, piece: Piece) -> Marking:
        """Only cards are marked. A banner moves only when its mat grows, which is no news."""
        return "arrival" if piece.kind else None

    def facts(self, view: AutumnView, seat: int) -> Iterator[Stat]:
        return sheets.facts(view, seat)

    def piles(self, view: AutumnView) -> Iterator[OpenPile]:
        return sheets.piles(view)


class AutumnOnlookerScene(AutumnScene):
    """The big screen while hands are on phones."""

    def __init__(self, board: Board, names: Sequence[str], emblems: Sequence[Emblem] = ()) -> None:
        super().__init__(onlookers.rearranged(board, len(names)), names, emblems)
        self._usual = AutumnScene(board, names, emblems)

    def pieces(self, view: AutumnView) -> Iterator[Piece]:
        if view.open_hands:  # a review needs the edge of the table after all
            yield from self._usual.pieces(view)
            return
        yield from top_row.pieces(self.board, view)
        yield from self._realms(view)
        yield from onlookers.strip(self.board, view)

    def for_onlookers(self) -> AutumnScene:
        return self

    def _place_to_recycle(self, view: AutumnView) -> Point:
        return shifted(realm.zone_of(self.board, view, view.to_act).at(0.5, 1), looks.MARGIN / 2, -24)

    def _demand_buttons(self) -> Iterator[Button]:
        """They take the two ends of the strip, which have nothing else to show during a demand."""
        for button, name in zip(super()._demand_buttons(), ("actions", "pass"), strict=True):
            zone = self.board.zone(name)
            yield replace(button, at=zone.centre, width=zone.width, height=zone.height)
