"""Alliance and Empire."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.chance import Chance
from game.options import HouseRule, Option, Settings
from game.outcome import Score
from game.rules.alliance import events, pace
from game.rules.alliance.ai.evaluation import AllianceEvaluation
from game.rules.alliance.ai.hard import SEARCH
from game.rules.alliance.ai.normal import AlliancePolicy
from game.rules.alliance.battle import Battle
from game.rules.alliance.campaign import Campaign
from game.rules.alliance.moves import AllianceMove
from game.rules.alliance.pieces import DECKS, FACTIONS, SIDE_NAMES, Cards
from game.rules.alliance.state import AllianceState
from game.rules.alliance.view import AllianceView
from game.state import Event, Tell
from game.trained_rules import TrainedRules


class AllianceRules(TrainedRules[AllianceState, AllianceView, AllianceMove, Cards]):
    id = "alliance"
    title = "Alliance and Empire"
    min_players = 2
    max_players = 3
    minutes = 20
    blurb = "Six champions of West Africa and the Americas hold the field against nine units of Rome."
    summary = (
        (
            "Goal",
            "Move any unit into the enemy's zone, the coloured tiles at its end. Or destroy every enemy "
            "unit, or make a threat that nothing can stop: checkmate.",
        ),
        (
            "Each turn",
            "Each of your units may move, then attack. From your second turn you may also deploy cards in "
            "your zone; they act from the turn after.",
        ),
        (
            "Units",
            "Infantry and Heavy units move 1 and attack straight ahead. Scouts move 2, ahead or "
            "diagonally, and attack all round. Cavalry moves 3 and attacks on four sides. Ranged units "
            "move 1 or shoot.",
        ),
        (
            "Signs",
            "The sword is Attack, the shield Defence and the sight Range. Point at any unit: footprints "
            "show where it can move, and red sights where it attacks. The landscape is only scenery.",
        ),
        (
            "Combat",
            "Attack that equals or beats the target's Defence destroys it. If the target's Attack is above "
            "the attacker's Defence, both fall, however weak or far off the attacker is.",
        ),
        (
            "Skills",
            "An offensive skill adds Attack when its unit attacks one kind of enemy. A support skill helps "
            "friends on the 8 tiles around it, and the figures that it raises turn gold.",
        ),
        ("Draw", "After 10 rounds with no loss, no deployment and no new advance, the battle is drawn."),
        (
            "Campaign",
            "Over 3 or 5 battles, each side first names three enemy cards. The winner keeps one.",
        ),
    )
    credit = "An unofficial adaptation, made from the written rules of the original game."
    options = (
        Option(
            "battles",
            "Battles",
            "In a campaign, the winner of each battle takes one of the loser's cards.",
            {1: "One", 3: "Best of 3", 5: "Best of 5"},
        ),
        Option(
            "mutual_loss",
            "Mutual loss",
            "Even a weak attack can make both units fall. Off is a house rule.",
            {True: "On", False: "Off"},
        ),
        HouseRule(
            "safe_distance",
            "Safe distance",
            "A target cannot strike back at a shot from beyond its own Range.",
            on_in_old_saves=True,
        ),
    )
    first_seat_starts = False
    draw_by_agreement = True
    attention = 0.6
    state_type = AllianceState
    cards_type = Cards
    evaluation_type = AllianceEvaluation
    policy_type = AlliancePolicy
    search = SEARCH
    narrate = staticmethod(events.narrate)
    headline = staticmethod(events.headline)
    acts_in_the_open = staticmethod(pace.acts_in_the_open)
    obvious_move = staticmethod(pace.obvious_move)
    warning = staticmethod(pace.warning)

    def set_up(
        self, players: int, chance: Chance, cards: Cards, settings: Settings, tell: Tell
    ) -> AllianceState:
        owners = tuple(FACTIONS.index(unit.faction) for unit in cards.units)
        campaign = Campaign(
            players,
            int(settings["battles"]),
            bool(settings["mutual_loss"]),
            owners,
            safe_distance=bool(settings["safe_distance"]),
        )
        state = AllianceState(cards, chance, campaign, Battle(), decks=[], hands=[])
        state.begin_battle(tell)
        return state

    def imagine(self, view: AllianceView, seed: int) -> AllianceState:
        chance, decks, hands = Chance.seeded(seed), [], []
        for deck in DECKS:
            unseen, left = chance.shuffled(view.unseen(deck)), view.deck_sizes[deck]
            decks.append(tuple(sorted(unseen[:left])))
            hands.append(view.hands[deck] or tuple(sorted(unseen[left:])))
        return AllianceState(
            view.cards, chance, view.campaign, replace(view.battle), decks, hands, view.to_act
        )

    def card_names(self, cards: Cards) -> Iterable[str]:
        return (unit.name for unit in cards.units)

    def card_used(self, event: Event, cards: Cards) -> tuple[int, str] | None:
        return (event.seat, cards.name(event.card)) if isinstance(event, events.Deployed) else None

    def score_so_far(self, view: AllianceView, seat: int) -> Score | None:
        campaign = view.campaign
        return campaign.score(campaign.side_of(seat)) if campaign.battles > 1 else None

    def ahead(self, view: AllianceView) -> tuple[int, ...]:
        side = view.side_ahead()
        return () if side is None else view.campaign.seats_of(side)

    def side_names(self, view: AllianceView) -> list[str]:
        return [SIDE_NAMES[view.campaign.side_of(seat)] for seat in range(view.campaign.players)]

    def holds_secrets(self, view: AllianceView) -> bool:
        return any(view.hands)

    def shares_secrets(self, view: AllianceView, other: int) -> bool:
        return view.seat in view.campaign.seats_of(view.campaign.side_of(other))

    def is_setting_up(self, state: AllianceState) -> bool:
        return state.battle.step in ("stakes", "vanguard", "redraw")


RULES = AllianceRules()
