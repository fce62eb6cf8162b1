from typing import ClassVar

from game.rules.co2.constants import RegionName, Source
from game.rules.co2.world import Site
from game.state import Move

# The three actions


class Propose(Move, frozen=True):
    source: Source
    site: Site


class Install(Move, frozen=True):
    site: Site
    permit_from: RegionName | None = None  # None for the hand


class Build(Move, frozen=True):
    site: Site


# Scientists


class Assign(Move, frozen=True):
    """Put a scientist on a project, from another or from the hand."""

    site: Site
    origin: Site | None = None


class Recall(Move, frozen=True):
    origin: Site


class Attend(Move, frozen=True):
    origin: Site
    meeting: int
    topic: int


class Recruit(Move, frozen=True):
    pass


# The market and the cards


class Buy(Move, frozen=True):
    pass


class Sell(Move, frozen=True):
    pass


class PlayLobby(Move, frozen=True):
    card: int
    main: bool


class Claim(Move, frozen=True):
    un_goal: int


class SellGoal(Move, frozen=True):
    pass


class EndTurn(Move, frozen=True):
    pass


# Answers to what falls due


class Study(Move, frozen=True):
    source: Source


class Allot(Move, frozen=True):
    """Move a permit from the market to a region."""

    region: RegionName


class TakeIncome(Move, frozen=True):
    out_of_turn: ClassVar[bool] = True
    coins: int  # the rest is points


class PayPermit(Move, frozen=True):
    out_of_turn: ClassVar[bool] = True
    permit_from: RegionName | None = None


class PayCoins(Move, frozen=True):
    out_of_turn: ClassVar[bool] = True


class Keep(Move, frozen=True):
    card: int


class Raise(Move, frozen=True):
    """Bid one more than the highest bid, even if that is one's own."""

    out_of_turn: ClassVar[bool] = True


class Pass(Move, frozen=True):
    """Stop bidding, or decline to recruit or move a scientist."""

    out_of_turn: ClassVar[bool] = True


Action = Propose | Install | Build
ScientistMove = Assign | Recall | Attend
Co2Move = (
    Action
    | ScientistMove
    | Recruit
    | Buy
    | Sell
    | PlayLobby
    | Claim
    | SellGoal
    | EndTurn
    | Study
    | Allot
    | TakeIncome
    | PayPermit
    | PayCoins
    | Keep
    | Raise
    | Pass
)
