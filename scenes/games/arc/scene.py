"""The table for ARC: one ship large on the blueprint, its rivals beside it, and open space at the edge."""

from collections.abc import Iterator
from math import ceil

from game.prose import counted, listed
from game.rules.arc import choices, pace, wording
from game.rules.arc.moves import Aim, Attach, Finish, Jettison, Order, Pay, Post, Remove, Starve, Swap
from game.rules.arc.pieces import Action, Phase
from game.rules.arc.ship import BRIDGE, Cell, Crew
from game.rules.arc.view import ArcView
from game.state import Event
from maps import Zone
from scenes.games.arc import blueprint, cues, deck_area, phone_hand, pictures, sheets
from scenes.games.arc.parts import crew_key, port_key, ship_key, tile_key
from scenes.games.arc.ship_layout import ShipLayout
from scenes.games.arc.tutorial import TUTORIAL
from scenes.kit.game_scene import Cue, GameScene, Marking
from scenes.kit.gestures import Button, Drag, Gesture, Tap
from sprites.piece import Piece
from sprites.units import shifted

_PHASES: tuple[Phase, ...] = ("designation", "orders", "maintenance")
_DESIGNATION = "Each crew member may move once, to any tile with room, or swap with another."
_ORDERS = "Each crew member may act once: take their tile's cargo, pay its usage, and do its event."
_ACTIONS: dict[Action, str] = {
    "explore": "explore",
    "salvage": "explore safely",
    "scan": "scan the deck",
    "wake": "wake crew",
    "shield": "raise a shield",
    "repair": "repair",
    "missile": "destroy a tile",
    "raid": "raid stores",
    "disable": "damage a tile",
    "seize": "seize a tile",
}
_KEEP_CREW = "Keep crew"
_GAP = 6  # between sheets


class ArcScene(GameScene[ArcView]):
    tutorial = TUTORIAL
    personal_emblems = True
    gallery = staticmethod(pictures.gallery)
    picture_names = staticmethod(pictures.picture_names)
    figures = staticmethod(pictures.figures)
    stats = staticmethod(sheets.stats)
    facts = staticmethod(sheets.facts)
    piles = staticmethod(sheets.piles)

    # Where things lie

    def pieces(self, view: ArcView) -> Iterator[Piece]:
        yield from self._phases(view)
        edge_help = _edge_help(view)
        for seat, zone in self._sheets(view).items():
            yield from ShipLayout(view, seat, zone, self.emblems[seat], self.names[seat], edge_help).pieces()
        yield from deck_area.pieces(view, self.board, self.names)

    def hand(self, view: ArcView) -> Iterator[Piece]:
        return phone_hand.pieces(view)

    def _zone(self, view: ArcView, name: str) -> Zone:
        return self.board.zone(f"{name}-of-{len(view.ships)}")

    def _sheets(self, view: ArcView) -> dict[int, Zone]:
        """Where each ship lies. The large one is the viewer's own, or else that of the seat which decides."""
        large = view.to_act if view.seat is None or view.ships[view.seat].out_in else view.seat
        rivals = [seat for seat in range(len(view.ships)) if seat != large]
        berths = {seat: self._zone(view, f"berth-{number}") for number, seat in enumerate(rivals, start=1)}
        return berths | {large: self._zone(view, "helm")}

    def for_onlookers(self) -> "ArcScene":
        return ArcOnlookerScene(self.board, self.names, self.emblems)

    def _phases(self, view: ArcView) -> Iterator[Piece]:
        zone = self._zone(view, "phases")
        size = (zone.width // len(_PHASES), zone.height - 8)
        lamps = list(zip(_PHASES, (_DESIGNATION, _ORDERS, wording.maintenance(view.cards)), strict=True))
        if view.seat == view.to_act and (view.step == "order" or pace.gatherings(view)):
            lamps = [lamp for lamp in lamps if lamp[0] == view.phase]  # the others make way for buttons
        for (phase, help_), at in zip(lamps, zone.row(len(_PHASES), size[0], gap=0), strict=False):
            lamp = blueprint.PhaseLamp(size, phase, phase == view.phase and view.step != "over")
            yield Piece(f"phase/{phase}", lamp, at, title=phase.capitalize(), help=help_)

    # What gestures mean

    def gestures(self, view: ArcView) -> Iterator[Gesture]:
        seat, ship = view.to_act, view.ship
        match view.step:
            case "attach":
                for key, tile in zip(deck_area.dock_keys(ship.dock), ship.dock, strict=True):
                    yield from (Drag(key, port_key(cell), Attach(tile, cell)) for cell in ship.free_edges())
                    yield from (Drag(key, tile_key(seat, cell), Attach(tile, cell)) for cell in ship.cells)
                    yield Drag(key, "discard", Finish())
                zone = self._zone(view, "finish")
                help_ = "Attach each new tile where it keeps your ARC most compact."
                yield Button(pace.AttachAll(), "Attach all", zone.centre, "plus-bold", help_, zone.width, 40)
            case "designate":
                yield from self._designations(view)
                yield from self._gathering(view)
                yield self._finish(view, _designation_label(view))
            case "order":
                for cell in ship.cells:
                    yield Tap(tile_key(seat, cell), Order(cell), _order_note(view, cell))
                yield from self._shorter_orders(view)
                yield from self._mistaken_orders(view)
                yield self._finish(view, "End orders")
            case "aim":
                yield from self._aims(view)
            case "scan":
                for place, tile in enumerate(view.glimpse[: view.on_the_scanner]):
                    yield Drag(f"scan/{place}/{tile}", "discard", Remove(place))
                    yield Drag(f"scan/{place}/{tile}", ship_key(seat), Attach(tile, BRIDGE))
            case "starve":
                yield from (Drag(crew_key(seat, m.number), "discard", Starve(m.number)) for m in ship.crew)
            case "hazard" | "jettison":
                yield from self._payments(view)
                if view.step == "hazard":
                    yield Drag("hazard", "discard", Finish())
                for cell in ship.cells:
                    note = _loss_note(view, cell) if view.may_give_up(cell) else ""
                    yield Drag(tile_key(seat, cell), "discard", Jettison(cell), note)

    def _designations(self, view: ArcView) -> Iterator[Drag]:
        seat, ship = view.to_act, view.ship
        for member in ship.crew:
            key = crew_key(seat, member.number)
            yield from (Drag(key, tile_key(seat, cell), Post(member.number, cell)) for cell in ship.cells)
            for other in ship.crew:
                if other != member:
                    yield Drag(key, crew_key(seat, other.number), Swap(member.number, other.number), "Swap")
            for rival in range(len(view.ships)):
                if rival != seat:
                    yield Drag(key, ship_key(rival), Aim(rival))

    def _gathering(self, view: ArcView) -> Iterator[Button]:
        seat, zone = view.to_act, self._zone(view, "phases")
        width = zone.width // len(_PHASES)
        _, left, right = zone.row(len(_PHASES), width, gap=0)
        layout = ShipLayout(view, seat, self._sheets(view)[seat], self.emblems[seat], "")
        for gather in pace.gatherings(view):
            moves = (
                f"crew {post.crew} to the {view.structure(seat, post.cell).name}" for post in gather.posts
            )
            help_ = f"Send {listed(moves)}, and end your designation."
            at, marks = left if gather.store == "energy" else right, tuple(layout.arrivals(gather.posts))
            yield Button(gather, f"Get {gather.store}", at, None, help_, width - 6, 40, preview=marks)

    def _shorter_orders(self, view: ArcView) -> Iterator[Gesture]:
        """The two buttons that give several orders, dragging a weapon to its target, and exploring."""
        seat, zone = view.to_act, self._zone(view, "phases")
        width = zone.width // len(_PHASES)
        _, left, right = zone.row(len(_PHASES), width, gap=0)
        free, work = pace.free_income(view), pace.work_ship(view)
        income = listed(view.structure(seat, cell).name for cell in free) if free else "none just now"
        help_ = f"Give every order that gains stores for nothing: {income}."
        yield Button(pace.CollectIncome(), "Free income", left, None, help_, width - 6, 40, greyed=True)
        if work:
            cells = [member.cell for member in pace.work_plan(view)]
            orders = (f"{view.structure(seat, cell).name}: {_order_note(view, cell)}" for cell in cells)
            label, help_ = f"Give {len(cells)} orders", "\n".join(["In this order:", *orders])
            yield Button(work, label, right, None, help_, width - 6, 40)
        posts = {member.number: member.cell for member in view.ship.crew}
        for fire in pace.attacks(view):
            cell, rival = posts[fire.crew], fire.aim.seat
            target = ship_key(rival) if fire.aim.cell is None else tile_key(rival, fire.aim.cell)
            # It has no note, since the table would print one on every target while only one weapon is ready.
            yield Drag(tile_key(seat, cell), target, fire)
        if explorer := pace.explorer(view):
            note = _exploring_note(view, explorer)
            for edge in view.ship.free_edges():
                yield Tap(port_key(edge), pace.Explore(explorer.number, edge), note)

    def _mistaken_orders(self, view: ArcView) -> Iterator[Gesture]:
        """None of these is legal. They are what a newcomer tries, listed so that the refusal can explain."""
        seat, ship = view.to_act, view.ship
        rivals = [rival for rival in range(len(view.ships)) if rival != seat]
        for rival in rivals:
            yield from (Tap(tile_key(rival, cell), Aim(rival, cell)) for cell in view.ships[rival].cells)
        for number, post, _ in ship.crew:
            key = tile_key(seat, post)
            yield from (Drag(key, ship_key(rival), Aim(rival)) for rival in rivals)
            yield from (Drag(key, tile_key(seat, c), Post(number, c)) for c in ship.cells if c != post)

    def _aims(self, view: ArcView) -> Iterator[Tap]:
        for seat, ship in enumerate(view.ships):
            stores = f"{ship.energy} energy, {ship.supply} supply"
            shields = counted(ship.shields, "shield")
            yield Tap(ship_key(seat), Aim(seat), f"{counted(len(ship.cells), 'tile')}, {stores}, {shields}")
            note = f"On {self.names[seat]}'s ARC" + (f", which has {shields}" if ship.shields else "")
            yield from (Tap(tile_key(seat, cell), Aim(seat, cell), note) for cell in ship.cells)

    def _payments(self, view: ArcView) -> Iterator[Gesture]:
        if view.step != "hazard":
            return
        foot = self.board.zone("tray").at(0.5, 1)
        for row, cost in enumerate(reversed(view.current_hazard.damage)):
            at = shifted(foot, 0, -25 - 43 * row)
            if cost.energy and cost.supply:
                yield Button(Pay(cost), "Pay both", at, None, f"It costs {cost}.", width=142, greyed=True)
            else:
                store, icon = ("energy", "lightning") if cost.energy else ("supply", "package")
                yield Button(Pay(cost), f"Pay {cost}", at, icon, width=142, greyed=True)
                yield Tap(f"{ship_key(view.to_act)}/{store}", Pay(cost), f"Pay {cost}")

    def _finish(self, view: ArcView, label: str) -> Button:
        zone = self._zone(view, "finish")
        return Button(Finish(), label, zone.centre, "check-bold", width=zone.width, height=40)

    # What is said and heard

    def prompt(self, view: ArcView) -> str:
        match view.step:
            case "attach":
                which = "each" if len(view.ship.dock) > 1 else "the"
                return f"Drag {which} new tile to a free edge of your ARC."
            case "designate":
                idle = len(view.idle_crew())
                note = f" {idle} of them {'has' if idle == 1 else 'have'} no work." if idle else ""
                if _designation_label(view) == _KEEP_CREW:
                    return f"Drag crew to new work, or click “{_KEEP_CREW}” to leave them as they are.{note}"
                return f"Drag crew to the tiles that they will work, then click “Crew are set”.{note}"
            case "order" if not choices.ready_posts(view.cards, view.ships, view.to_act, view.deck):
                return "None of your crew can act now; click a tile to see why. Then click “End orders”."
            case "order" if pace.explorer(view):
                weapon = ", drag a weapon to a target" if any(pace.attacks(view)) else ""
                return f"Click a tile to give its order{weapon}, or click a free edge to explore."
            case "order" if any(pace.attacks(view)):
                deeds = "take free income and fire" if pace.free_income(view) else "fire"
                return f"Click a tile to give its order, or drag a weapon to a target to {deeds}."
            case "order" if any(pace.routines(view)):
                return "Click a glowing tile to give its order, or give several with the buttons below."
            case "order":
                return "Click a glowing tile to give its order. To give no more, click “End orders”."
            case "aim" if view.order.aims_at_a_ship:
                return f"Aim the {view.order.name}: click a rival's ARC."
            case "aim":
                return f"Aim the {view.order.name}: click a glowing tile of a rival's ARC."
            case "scan":
                return "Drag one of the scanned tiles to the discard pile. The rest keep their order."
            case "hazard":
                return self._hazard_prompt(view)
            case "starve":
                shortage = wording.shortage(view.cards)
                return f"You have {shortage}. Drag the crew member who is lost to the discard pile."
        which = "one of your tiles" if len(view.ship.tiles) > 1 else "your last tile"
        return f"{self._cause_of_loss(view)}: drag {which} to the discard pile."

    def _cause_of_loss(self, view: ArcView) -> str:
        if view.hazard:
            return view.current_hazard.name
        return "Maintenance" if view.phase == "maintenance" else f"{self.names[view.active]} hits you"

    def _hazard_prompt(self, view: ArcView) -> str:
        hazard = view.current_hazard
        if not choices.can_pay(view.ship, hazard):
            return f"{hazard.name}! You cannot pay, so drag one of your tiles to the discard pile."
        how = ", or drag a tile to the discard pile" if hazard.or_tile else ""
        return f"{hazard.name}! Pay {listed(hazard.damage, 'or')}{how}."

    def onlooker_prompt(self, view: ArcView) -> str:
        match view.step:
            case "attach" if len(view.ship.dock) == 1:
                return f"is choosing where to attach the {view.cards.face(view.ship.dock[0]).name}."
            case "attach":
                return f"is attaching {len(view.ship.dock)} new tiles."
            case "designate":
                return "is moving the crew to the tiles that they will work."
            case "order":
                return "is giving the crew their orders."
            case "aim":
                return f"is aiming the {view.order.name}."
            case "scan":
                return "has scanned the top of the deck, and is choosing a tile to discard."
            case "hazard":
                return f"has met a hazard, {view.current_hazard.name}, and must take its damage."
            case "starve":
                return f"has {wording.shortage(view.cards)}, and is choosing which crew member is lost."
        if view.hazard:
            return f"is choosing a tile to give up to the {view.current_hazard.name}."
        if view.phase == "maintenance":
            return "is choosing a tile to give up for maintenance."
        return f"was hit by {self.names[view.active]}, and is choosing a tile to give up."

    def status(self, view: ArcView) -> str:
        return "Setup" if view.phase == "launch" else f"Round {view.round}"

    def cue(self, event: Event) -> Cue | None:
        return cues.cue(event, self.names, self.emblems)

    def marking(self, piece: Piece) -> Marking:
        """A tile is marked where it joins a ship. The trails of crew would hide the names of the tiles."""
        return "arrival" if piece.kind == "tile" and piece.key.startswith("ship/") else None


class ArcOnlookerScene(ArcScene):
    """While people play on phones, all the ships are one size, and each keeps its place."""

    def _sheets(self, view: ArcView) -> dict[int, Zone]:
        zones, helm = list(super()._sheets(view).values()), self._zone(view, "helm")
        left, right = min(zone.x for zone in zones), max(zone.x + zone.width for zone in zones)
        across, down = (right - left + _GAP) / 2, (helm.height + _GAP) / ceil(len(zones) / 2)
        sheets = {}
        for seat in range(len(zones)):
            row, column = divmod(seat, 2)
            alone_in_its_row = seat == len(zones) - 1 and not column
            x = left + across * (0.5 if alone_in_its_row else column)
            sheets[seat] = Zone("sheet", x, helm.y + row * down, across - _GAP, down - _GAP)
        return sheets


def _designation_label(view: ArcView) -> str:
    """Crew stay where they worked last round, so until one moves, finishing keeps them all there."""
    nobody_moved = not any(member.done for member in view.ship.crew)
    return _KEEP_CREW if view.round > 1 and nobody_moved else "Crew are set"


def _edge_help(view: ArcView) -> str:
    """What the deciding seat can do with a free edge now, if anything."""
    if view.step == "attach":
        return "A new tile may be attached here."
    if view.seat not in (None, view.to_act) or not (explorer := pace.explorer(view)):
        return ""
    tile = view.structure(view.to_act, explorer.cell)
    draw = "take the free income, draw" if pace.free_income(view) else "draw"
    return f"Click it to {draw} with the {tile.name} for {tile.usage}, and attach any structure here."


def _exploring_note(view: ArcView, explorer: Crew) -> str:
    return f"{view.structure(view.to_act, explorer.cell).usage or 'Free'} → explore, and attach here"


def _order_note(view: ArcView, cell: Cell) -> str:
    """An order's usage and event in few words, such as '1 energy → explore'."""
    tile, cargo = view.structure(view.to_act, cell), view.ship.cargo_at(cell)
    effects = [f"gain {tile.gain}"] if tile.gain else []
    if cargo:
        effects.append(f"take {cargo} of cargo")
    if tile.action:
        effects.append(_ACTIONS[tile.action])
    return f"{tile.usage or 'Free'} → {listed(effects)}" if effects else ""


def _loss_note(view: ArcView, cell: Cell) -> str:
    ship = view.ship
    lost = [counted(1 + len(ship.adrift_without(cell)), "tile")]
    if crew := len(ship.crew) - len(ship.without(cell).crew):
        lost.append(f"{crew} crew")
    if cargo := ship.cargo_lost_with(cell):
        lost.append(f"{cargo.total} cargo")
    return f"Lose {listed(lost)}"
