"""What is on each seat's sheet, and the piles that can be looked through."""

from collections.abc import Iterable, Iterator

from game.rules.arc import ending
from game.rules.arc.pieces import ATTACKS, Tile
from game.rules.arc.view import ArcView
from scenes.games.arc.pictures import exhibit
from scenes.kit.exhibits import Exhibit
from scenes.kit.game_scene import Stat
from scenes.kit.piles import OpenPile


def stats(view: ArcView, seat: int) -> Iterator[Stat]:
    ship = view.ships[seat]
    yield Stat("squares-four", len(ship.tiles), "Tiles")
    yield Stat("user", len(ship.crew), "Crew")
    yield Stat("lightning", ship.energy, "Energy")
    yield Stat("package", ship.supply, "Supply")


def facts(view: ArcView, seat: int) -> Iterator[Stat]:
    ship = view.ships[seat]
    weapons = [cell for cell in ship.cells if view.structure(seat, cell).action in ATTACKS]
    last_round = ship.out_in or view.round + max(0, ending.rounds_left(view, seat) - 1)
    yield from stats(view, seat)
    yield Stat("shield", ship.shields, "Shields")
    yield Stat("stack", sum(cargo.total for _, cargo in ship.cargo), "Cargo on its tiles")
    yield Stat("plugs", len(ship.damaged), "Damaged tiles")
    yield Stat("rocket-launch", len(weapons), "Weapons")
    yield Stat("crosshair", sum(member.cell in weapons for member in ship.crew), "Crew at weapons")
    yield Stat("eye", view.scanned[seat], "Top tiles of the deck known")
    yield Stat("hourglass", last_round, "Lost in round" if ship.out_in else "Its tiles last until round")


def piles(view: ArcView) -> Iterator[OpenPile]:
    def shown(tiles: Iterable[Tile]) -> list[Exhibit]:
        return [exhibit(view.cards, tile) for tile in tiles]

    note = "Every other tile is face up, so anybody can count these."
    yield OpenPile("Exploration deck", shown(view.in_deck().elements()), note, "deck")
    yield OpenPile("Discard pile", shown(view.discard), "These are gone for good.", "discard")
    for seat, ship in enumerate(view.ships):
        yield OpenPile("Tiles of the ARC", shown(ship.tiles + ship.dock), seat=seat)
