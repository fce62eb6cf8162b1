"""For measuring strength, the structures that each ship draws at the launch are chosen by lot."""

from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from game.chance import Chance
from game.lots import Lots, Pool, dealt_around
from game.rules.arc.pieces import Tile
from game.rules.arc.state import ArcState


class ArcLots(Lots[ArcState, Tile]):
    def pools(self, state: ArcState) -> list[Pool[Tile]]:
        names = {tile: each.name for tile, each in state.cards.structures.items() if each.copies}
        return [Pool("Structures", names, len(state.ships[0].dock), "one among those drawn at the launch")]

    def give(
        self, state: ArcState, pool: Pool[Tile], packets: Sequence[Sequence[Tile]], chance: Chance
    ) -> None:
        tiles = [*state.deck, *chain(*(ship.dock for ship in state.ships))]
        structures = [tile for tile in tiles if tile in state.cards.structures]
        hazards = [tile for tile in tiles if tile in state.cards.hazards]
        docks, rest = dealt_around(packets, len(state.ships[0].dock), structures, chance)
        state.ships = [replace(ship, dock=dock) for ship, dock in zip(state.ships, docks, strict=True)]
        state.deck = tuple(chance.shuffled(rest + hazards))


LOTS = ArcLots()
