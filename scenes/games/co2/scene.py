"""The table for CO₂: a world map set in a climate console."""

from collections.abc import Iterator

from game.prose import counted, listed
from game.rules.co2 import choices, events, market, moves
from game.rules.co2.figures import PPM
from game.rules.co2.view import Co2View
from game.state import Event
from scenes.games.co2 import desk, meanings, regions, tracks
from scenes.games.co2.layout import Layout
from scenes.table.game_scene import Cue, GameScene, Stat
from scenes.table.gestures import Gesture
from sprites.piece import Piece

_SOUNDS: dict[type[Event], str] = {
    events.Proposed: "place",
    events.Installed: "switch-on",
    events.Built: "green-power",
    events.Learned: "eureka",
    events.SummitHeld: "ovation",
    events.Claimed: "ovation",
    **dict.fromkeys((events.Assigned, events.Recalled, events.Attended, events.Recruited), "slide"),
    **dict.fromkeys((events.Traded, events.Earned, events.PaidCoins, events.SoldGoal, events.Bid), "coins"),
    **dict.fromkeys((events.Kept, events.Lobbied), "flip"),
    **dict.fromkeys((events.PaidPermit, events.Allotted), "place"),
}


class Co2Scene(GameScene[Co2View]):
    def pieces(self, view: Co2View) -> Iterator[Piece]:
        table = Layout(self.board, self.names, view)
        for part in (tracks, regions, desk):
            yield from part.pieces(table)

    def gestures(self, view: Co2View) -> Iterator[Gesture]:
        return meanings.gestures(Layout(self.board, self.names, view))

    def prompt(self, view: Co2View) -> str:
        world = view.world
        duty = world.due[0]
        match duty.kind:
            case "draft":
                return "Click the lobby card to keep. The rest pass to your left."
            case "bid":
                standing = "Nobody has bid" if world.bidder is None else f"The highest bid is {world.bid}"
                return f"{standing} to start this decade. Raise it, or stop."
            case "fee":
                return (
                    f"You owe {duty.amount}. Pay in coins, or click permits, which count {world.price} each."
                )
            case "income":
                return f"Your income is {duty.amount}. Choose how much is coins; the rest is points."
            case "permit" if market.purses(world, duty.seat):
                return f"{duty.region} burns fuel, so you owe a permit. Click a pile that glows to pay it."
            case "permit":
                return f"You must buy a permit for {duty.region}. Sell points, or sell your company goal."
            case "research":
                return "Research: click the pool in your stock to hire a scientist, or drag one of yours."
            case "leave":
                return "Your scientist must leave: drag it to your stock for 1 expertise, or to a summit."
            case "study":
                return f"Gain 1 expertise: click the track of {listed(duty.sources, 'or')}."
            case "allot":
                return "Bonus: click a region to give it a permit from the market."
        if world.turn.acted:
            return "Make any free moves that glow, then end your turn."
        if moves.EndTurn() in choices.in_a_turn(world, ()):
            return "No action is open to you. Make any free moves, then end your turn."
        return "Drag a project to a region, a permit to a proposed project, or a plant to an installed one."

    def status(self, view: Co2View) -> str:
        world = view.world
        if len(world.companies) == 1:
            return f"Beat {counted(world.cards.solo_target, 'point')}"
        return f"Decade {world.decade} of {world.schedule.decades}"

    def stats(self, view: Co2View, seat: int) -> Iterator[Stat]:
        company = view.world.companies[seat]
        yield Stat("star", company.points, "Points")
        yield Stat("coins", company.coins, "Coins")
        yield Stat("cube", company.cubes, "Cubes")
        yield Stat("seal", company.permits, "Permits in hand")
        yield Stat("flask", company.scientists, "Scientists in hand")

    def cue(self, event: Event) -> Cue | None:
        match event:
            case events.DecadeBegan():
                return Cue("toll")  # no banner, so that each fossil plant lands with its own
            case events.Polluted(region, fuel, level):
                return Cue("smokestack", f"{region} burns {fuel}: +{PPM[fuel]}, to {level} ppm", 1.5)
            case events.Threatened(region, True):
                return Cue("siren", f"Disaster strikes {region}", 1.5)
            case events.Threatened(region):
                return Cue("wind", f"{region} is spared a disaster", 1.5)
            case events.Ended(ending):
                return Cue("siren" if ending == "lost" else "toll", events.ENDINGS[ending], 2)
        return Cue(_SOUNDS[type(event)]) if type(event) in _SOUNDS else None
