"""For measuring strength, each seat's regions and its opening hand are chosen by lot."""

from collections.abc import Sequence

from game.chance import Chance
from game.lots import Lots, Pool, dealt_around
from game.rules.geoengineering.state import GeoState

_PROGRAMS, _REGIONS = "Programs", "Regions"
_COPIES = 2  # one program among all that a seat draws does too little to be seen


class GeoLots(Lots[GeoState, int]):
    def pools(self, state: GeoState) -> list[Pool[int]]:
        programs = {kind: program.name for kind, program in enumerate(state.cards.programs)}
        regions = {kind: region.name for kind, region in enumerate(state.cards.regions)}
        kinds = max(1, len(state.hands[0]) // _COPIES)
        return [
            Pool(_PROGRAMS, programs, kinds, f"{_COPIES} copies in the opening hand"),
            Pool(_REGIONS, regions, len(state.regions[0]), "starting with the region"),
        ]

    def give(
        self, state: GeoState, pool: Pool[int], packets: Sequence[Sequence[int]], chance: Chance
    ) -> None:
        if pool.name == _REGIONS:
            held, _ = dealt_around(packets, len(state.regions[0]), range(len(state.cards.regions)), chance)
            state.regions = [tuple(sorted(regions)) for regions in held]
            return
        copies = [[*packet] * _COPIES for packet in packets]
        hands, rest = dealt_around(copies, len(state.hands[0]), state.cards.deck, chance)
        state.hands, state.deck = [tuple(sorted(hand)) for hand in hands], tuple(rest)


LOTS = GeoLots()
