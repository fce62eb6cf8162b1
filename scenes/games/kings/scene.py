"""The table for The Last Age of Kings: what gestures mean, and what is said and heard."""

from collections.abc import Callable, Iterator, Mapping

from game.match import Seating
from game.options import Setting
from game.prose import counted, figure, listed
from game.rules.kings import choices, events, moves, pace, scoring, wording
from game.rules.kings.pieces import Card, Cards
from game.rules.kings.view import KingsView
from game.state import Event
from maps import Zone
from scenes.app import App
from scenes.games.kings import choosing, pictures, sheets, shortcuts
from scenes.games.kings.layout import Layout
from scenes.games.kings.onlookers import board_for_onlookers
from scenes.games.kings.spots import Spots
from scenes.games.kings.tutorial import TUTORIAL
from scenes.kit.game_scene import Cue, GameScene, Marking, Stat
from scenes.kit.gestures import Button, Drag, Gesture, Tap
from scenes.kit.moments import Moment
from scenes.kit.piles import OpenPile
from sprites.piece import Piece
from sprites.units import shifted

_WORK_TIME = 0.9  # seconds
_STOLEN_LABEL = (-4, -13)  # from the middle of the deck, whose back is all that it hides
_SOUNDS: dict[type[Event], str] = {
    events.Reshuffled: "shuffle",
    events.Drew: "flip",
    events.Summoned: "flip",
    events.Played: "place",
    events.UsedPower: "kings-piston",
    events.Advanced: "kings-ratchet",
    events.GainedLore: "kings-quill",
    events.Recorded: "kings-seal",
    events.Discarded: "slide",
    events.Removed: "kings-crumble",
}
_GAINS = {
    "lore": "{} lore",
    "seize": "take {} free",
    **{verb: verb + " {}" for verb in ("advance", "draw", "summon", "record", "keep")},
}
_WAYS = {
    moves.Play: "drag cards to your table",
    moves.UsePower: "click a played card for its power",
    moves.Take: "take a rival's card",
}


class KingsScene(GameScene[KingsView]):
    tutorial = TUTORIAL
    personal_emblems = True
    gallery = staticmethod(pictures.gallery)
    picture_names = staticmethod(pictures.picture_names)
    figures = staticmethod(pictures.figures)

    @classmethod
    def prepare(cls, app: App, seating: Seating, cards: Cards, deal: Callable[[Cards], None]) -> None:
        choosing.prepare(app, seating.checked(), cards, deal)

    @classmethod
    def kept_choice(cls, options: Mapping[str, Setting]) -> str:
        return "empires" if options["decks"] == "preset" else ""

    def pieces(self, view: KingsView) -> Iterator[Piece]:
        return shortcuts.explained(view, self.board, Layout(self, view).pieces())

    def hand(self, view: KingsView) -> Iterator[Piece]:
        return Layout(self, view).phone_hand()

    def for_onlookers(self) -> "KingsScene":
        board = board_for_onlookers(self.board, len(self.names))
        return KingsOnlookersScene(board, self.names, self.emblems) if board else self

    # What gestures mean

    def gestures(self, view: KingsView) -> Iterator[Gesture]:
        spots = Spots(self.board, view)
        if view.turn.step == "pay":
            for spot in spots.hand():
                yield Tap(spot.key, moves.Pay(spot.card), "Discard it")
                yield Drag(spot.key, f"discards/{view.to_act}", moves.Pay(spot.card), "Discard it")
                if view.turn.owed > 1:  # the last discard that is dropped there plays the prize too
                    yield Drag(spot.key, spots.prize().key, moves.Pay(spot.card), "Discard 1 of 2")
        elif view.turn.step == "keep":
            yield from self._keeping(view, spots)
        elif view.turn.step == "remove":
            yield from self._removing(view, spots)
        yield from self._playing(view, spots)
        yield from shortcuts.gestures(view, self.board, self._button_zones())

    def _button_zones(self) -> tuple[Zone, Zone]:
        """Where the two buttons that play several cards go. The table of sets makes way for them."""
        crib = self.board.zone("crib")
        height = crib.height / 2 - 5
        return crib.part((0, 0, crib.width, height)), crib.part((0, height + 6, crib.width, height))

    def _playing(self, view: KingsView, spots: Spots) -> Iterator[Gesture]:
        cards, seat = view.cards, view.to_act
        for spot in spots.hand():
            heir, lineage = spot.card in cards.family, view.realms[seat].lineage
            yield Drag(
                spot.key, f"played/{seat}", moves.Play(spot.card), "Play as an heir" if heir else "Play"
            )
            yield Tap(spot.key, moves.Play(spot.card), "Play")
            adds = scoring.ancestor_points(cards, lineage, spot.card) if heir else 0
            yield Drag(spot.key, f"lineage/{seat}", moves.Record(spot.card), f"Record: +{adds}")
            yield Drag(spot.key, "lore", moves.WriteLore(spot.card), "Discard for 1 lore")
            yield Drag(spot.key, "oblivion", moves.RemoveUnplayed())
            yield Drag(spot.key, f"discards/{seat}", moves.Pay(spot.card))
        for spot in spots.played(seat):
            if not (
                spot.spent and spot.card in view.turn.powers
            ):  # a click must not use another copy's power
                yield Tap(spot.key, moves.UsePower(spot.card), _power_note(cards, spot.card))
            yield Drag(spot.key, "oblivion", moves.RemovePlayed(spot.card))
            # These drags are illegal, and are listed so that the rules say why. They are left out if
            # another copy is in the hand, because the move would then be legal and would take that copy.
            if spot.card not in view.hand:
                yield Drag(spot.key, f"lineage/{seat}", moves.Record(spot.card))
                yield Drag(spot.key, "lore", moves.WriteLore(spot.card))
        for work in filter(None, view.market):
            points, cost = cards.works[work].points, wording.resources(cards.works[work].cost)
            yield Tap(f"work/{work}", moves.Build(work), f"Build for {cost}: +{points}")
            yield Drag(f"work/{work}", f"page/{seat}", moves.Build(work), f"Build: +{points}")
        for rival in range(len(view.realms)):
            if rival == seat:
                continue
            for spot in spots.played(rival):
                price = view.turn.price(cards, spot.card)
                note = f"Take it, and discard {counted(price, 'card')}" if price else "Take it for nothing"
                cost = counted(price, "card") if price else "nothing"
                yield Tap(spot.key, moves.Take(rival, spot.card), f"Take from {self.names[rival]} for {cost}")
                yield Drag(spot.key, "hand", moves.Take(rival, spot.card), note)
                if price > view.hand_size or spot.card not in view.realms[rival].exposed(cards):
                    yield Drag(spot.key, f"played/{seat}", moves.Take(rival, spot.card))  # to be told why not
        zone, help_ = self.board.zone("stop"), "Stop playing, and choose what to remove from the game."
        yield Button(moves.StopPlaying(), "Stop playing", zone.centre, "hourglass", help_, *zone.size)

    def _removing(self, view: KingsView, spots: Spots) -> Iterator[Gesture]:
        for spot in spots.played(view.to_act):
            yield Drag(
                spot.key,
                "oblivion",
                moves.RemovePlayed(spot.card),
                "Remove this card",
                spots.removal_marks([spot]),
            )
        lost, count = view.lost_with_the_unplayed(), max(0, view.hand_size - view.turn.keeps)
        preview = spots.marks_for_the_unplayed()
        keeping = f"You first choose {counted(view.turn.keeps, 'card')} to keep." if lost is None else ""
        idle = "Keep all unplayed" if view.hand_size else "No unplayed cards"
        # Not where the button to stop playing was, or a double click would remove cards unseen.
        zone, label = self.board.zone("remove"), f"Remove {count} unplayed" if count else idle
        yield Button(
            moves.RemoveUnplayed(),
            label,
            zone.centre,
            None,
            keeping,
            *zone.size,
            greyed=True,
            preview=preview,
        )
        for spot in spots.hand():  # after the button, so that a hint does not seem to mean one card
            yield Drag(spot.key, "oblivion", moves.RemoveUnplayed(), shortcuts.unplayed_note(view), preview)

    def _keeping(self, view: KingsView, spots: Spots) -> Iterator[Gesture]:
        for spot in spots.hand():
            last = view.lost_with_the_unplayed(spot.card) is not None
            preview = spots.removal_marks([other for other in spots.hand() if other != spot]) if last else ()
            yield Drag(spot.key, f"discards/{view.to_act}", moves.Keep(spot.card), "Keep", preview)

    # What is said and heard

    def prompt(self, view: KingsView) -> str:
        turn = view.turn
        if turn.taking:
            owed, prize = counted(turn.owed, "card"), view.cards.name(turn.taking[1])
            if turn.owed == 1:
                return f"Drop a card on {prize} to take and play it, or on your discards only to take it."
            return f"Click {owed} in your hand to discard, and {prize} is yours."
        if turn.step == "keep":
            return f"Drag {counted(turn.keeps, 'card')} to your discards to keep. The rest are removed."
        can = choices.open_to(view)
        if turn.step == "remove":
            if moves.RemoveUnplayed not in can:
                return "Drag one played card to Oblivion. It leaves the game."
            if view.hand_size <= turn.keeps:
                return "Keep all your unplayed cards and lose nothing, or drag a played one to Oblivion."
            if moves.RemovePlayed not in can:
                return "You played nothing, so remove all your unplayed cards."
            return "Drag one played card to Oblivion, or remove all your unplayed cards."
        routines = set(map(type, shortcuts.routines(view)))
        if moves.Record in can or pace.PrepareAndRecord in routines:
            return "You may drag a Family Member to your Lineage. Or play on, or stop playing."
        if moves.Build in can:
            return "You may click a glowing work to build it. Or play on, or stop playing."
        if pace.PrepareAndBuild in routines:
            return "Click a glowing work to play what it needs and build it. Or play on, or stop playing."
        if moves.UsePower not in can and len(view.hand) > 1:
            take = " Drop a rival's card on one to take it." if moves.Take in can else " Then stop."
            return f"You may drag cards to your table, or play all.{take}"
        if pace.PlayAndUse in routines and moves.UsePower not in can:
            return "Drop a card on your resources to play it and use its power. Or play it alone, or stop."
        if ways := [words for kind, words in _WAYS.items() if kind in can]:
            return f"You may {listed(ways, 'or')}. Then stop."
        return "You have done all that you can. Drag a played card to Oblivion to end your turn."

    def onlooker_prompt(self, view: KingsView) -> str:
        turn = view.turn
        if turn.taking:
            rival, card = turn.taking
            owed = counted(turn.owed, "card")
            return f"is discarding {owed} to take {self.names[rival]}'s {view.cards.name(card)}."
        if turn.step == "keep":
            return f"is choosing {counted(turn.keeps, 'unplayed card')} to keep. The rest are removed."
        if turn.step == "remove":
            return "is choosing what to remove from the game."
        if not view.hand_size:
            return "has no cards left in hand, and is finishing the turn."
        return f"is playing a turn, with {counted(view.hand_size, 'card')} in hand."

    def status(self, view: KingsView) -> str:
        return "Last turns" if min(view.sizes) < view.cards.hand_size else f"Round {view.round}"

    def stats(self, view: KingsView, seat: int) -> Iterator[Stat]:
        final = scoring.final_scores(view.cards, view.realms, view.sizes)[seat].total
        yield Stat("trophy", figure(final), "Score if the game ended now")
        yield Stat("cards", view.sizes[seat], "Cards remaining")

    def facts(self, view: KingsView, seat: int) -> Iterator[Stat]:
        return sheets.facts(view, seat)

    def piles(self, view: KingsView) -> Iterator[OpenPile]:
        return sheets.piles(view)

    def marking(self, piece: Piece) -> Marking:
        """Every played card is new each turn, so none is marked. Works and takes leave labels instead."""
        if piece.key.startswith("scientist/"):
            return "path"
        return "arrival" if piece.key.startswith("lineage/") and piece.kind else None

    def cue(self, event: Event) -> Cue | None:
        match event:
            case events.Built(seat, work, points):
                raised = Moment("sparkle", f"work/{work}", f"+{points}", "hammer", self.emblems[seat].colour)
                return Cue("kings-masonry", hold=_WORK_TIME, moment=raised._replace(stays_on_its_piece=True))
            case events.Took(seat, rival):
                deck, thief = self.board.zone(f"deck-{rival + 1}-of-{len(self.names)}"), self.emblems[seat]
                at = shifted(deck.centre, *_STOLEN_LABEL)
                theft = Moment("ripple", at, "Stolen", thief.icon, thief.colour, stacks=False)
                return Cue("slide", moment=theft)
            case events.Failing(seat):
                return Cue("toll", f"{self.names[seat]}'s empire is failing!", hold=1)
        return Cue(_SOUNDS[type(event)]) if type(event) in _SOUNDS else None


class KingsOnlookersScene(KingsScene):
    """Its board has been rearranged by `board_for_onlookers`."""

    def pieces(self, view: KingsView) -> Iterator[Piece]:
        layout = Layout(self, view, in_a_strip=True)
        return shortcuts.explained(view, self.board, layout.pieces())

    def _button_zones(self) -> tuple[Zone, Zone]:
        zone = self.board.zone("remove")
        width = zone.width / 2 - 2
        return zone.part((0, 0, width, zone.height)), zone.part((width + 4, 0, width, zone.height))


def _power_note(cards: Cards, card: Card) -> str:
    """A card's power in few words, such as '1 grain → record 1'."""
    if not (power := cards.kinds[card].power):
        return ""
    gains = [wording.resources(power.gain.goods)] if any(power.gain.goods) else []
    gains += [words.format(count) for name, words in _GAINS.items() if (count := getattr(power.gain, name))]
    return f"{wording.resources(power.pay)} → {listed(gains)}"
