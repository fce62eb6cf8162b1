"""The near side of the table: one company's stock, cards and turn."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.prose import listed
from game.rules.co2 import expertise, goals, wording
from game.rules.co2.constants import COINS_A_POINT, GOAL_PRICE, MAJORITY_POINTS
from game.rules.co2.world import Duty
from maps import Zone
from scenes.games.co2 import cards, companies, looks, palette
from scenes.games.co2.layout import Layout, permits_key, pile
from scenes.games.co2.regions import scientist
from scenes.kit.game_scene import printed
from sprites.look import Look
from sprites.piece import Piece
from sprites.stock import Area, Tag
from sprites.units import Point

_DIVIDER = (42, cards.CARD[1])
_DRAFT_HELP = "Keep one card. The rest pass to the left."


def pieces(table: Layout) -> Iterator[Piece]:
    yield from public_pieces(table)
    yield from _cards(table)


def public_pieces(table: Layout) -> Iterator[Piece]:
    yield from _stock(table)
    yield _turn(table)
    yield from _lobbies(table)
    yield _discards(table)


def phone_hand(table: Layout) -> Iterator[Piece]:
    """The cards on offer in the draft, the lobby cards that have been kept, and the company goal."""
    view, at = table.view, table.board.zone("hand").centre
    if view.goal is None:
        return
    if view.packet:
        # This has the key of the draft's tray, which would otherwise lie empty over the phone's map.
        yield Piece("draft", cards.Divider(_DIVIDER, "Draft"), at, title="The draft", help=_DRAFT_HELP)
        yield from (replace(lobby(table, index, at), sink=None) for index in view.packet)
        help_ = "The lobby cards that you have kept so far, and your company goal."
        yield Piece("kept", cards.Divider(_DIVIDER, "Yours"), at, title="Your cards", help=help_)
    yield from (lobby(table, index, at) for index in view.hand)
    if table.world.companies[table.owner].has_goal:
        yield goal(table, table.owner, view.goal, at)


def _stock(table: Layout) -> Iterator[Piece]:
    seat, zone = table.owner, table.board.zone
    company, income = table.world.companies[seat], expertise.incomes(table.world)[seat]
    labels = ((f"Income {income}", (44, zone("recruits").centre[1] - zone("stock").y)),)
    plate = looks.Plate(
        zone("stock").size, table.names[seat], labels, ink=table.emblems[seat].colour, is_mat=True
    )
    help_ = f"Permits, scientists and UN goals are dropped here. Expertise now earns {income} a decade."
    whose = f"{table.names[seat]}'s" if table.view.seat is None else "Your"
    yield printed("stock", plate, zone("stock"), f"{whose} stock", help_)
    help_ = f"They pay for plants and permits. At the end, every {COINS_A_POINT} are a point."
    yield from pile("coins", zone("coins"), "coin", company.coins, "Coins", help_)
    help_ = f"For plants, UN goals and disaster aid. Holding most at the end scores {MAJORITY_POINTS}."
    yield from pile("cubes", zone("cubes"), "cube", company.cubes, "Technology cubes", help_)
    help_ = "Drag one to a proposed project to install it, or to the market to sell it."
    yield from pile(permits_key(None), zone("permits"), "permit", company.permits, f"{whose} permits", help_)
    for index, at in enumerate(zone("scientists").row(company.scientists, 22, 0)):
        yield scientist(table, f"staff/{index}", seat, at, "in stock")
    help_ = "A research grant recruits one, for the rest of the game."
    tag = Tag(f"{company.recruits} to hire", "flask", palette.GLASS, palette.DIM)
    yield printed("recruits", tag, zone("recruits"), "Scientists in the pool", help_)


def _turn(table: Layout) -> Piece:
    turn, zone = table.world.turn, table.board.zone("turn")
    idle = Duty("turn", table.owner) not in table.world.due
    items = (
        ("hammer", "Action", idle or turn.acted),
        ("flask", "Scientist", idle or turn.moved_scientist),
        ("seal", "Market", idle or turn.traded),
        ("cards", "Card", idle or turn.used_card),
    )
    help_ = (
        "One action: propose, install or build. Before or after it, each free move at most once: move a "
        "scientist; buy or sell a permit; play a lobby card or claim a UN goal. Then a scientist on a "
        "project studies."
    )
    return printed("turn", looks.Checklist(zone.size, items), zone, "What is left of this turn", help_)


def _lobbies(table: Layout) -> Iterator[Piece]:
    for use, when in (("main", "after the deed that it names"), ("minor", "at any point")):
        zone = table.board.zone(f"{use} lobby")
        plate = looks.Plate(
            zone.size, labels=((f"{use.capitalize()} lobby", (zone.width / 2, zone.height / 2)),)
        )
        help_ = f"Drop a lobby card here, {when} in the turn, for its {use} use."
        yield printed(f"lobby/{use}", plate, zone, f"{use.capitalize()} lobby", help_)


def _discards(table: Layout) -> Piece:
    zone, world = table.board.zone("lobby discards"), table.world
    played = [world.cards.lobbies[index].name for index in world.played_lobbies]
    look = looks.Discards(zone.size, len(played))
    return printed("discards", look, zone, "Lobby cards played", f"{listed(played) or 'None yet'}.")


def lobby(table: Layout, index: int, at: Point) -> Piece:
    card = table.world.cards.lobbies[index]
    look = cards.LobbyCard(cards.CARD, card)
    return Piece(
        f"card/{index}", look, at, loose=True, sink="discards", title=card.name, help=wording.lobby(card)
    )


def goal(table: Layout, seat: int, index: int, at: Point) -> Piece:
    card, scored = table.world.cards.company_goals[index], table.world.companies[seat].ledger["Company goal"]
    return Piece(
        "goal",
        cards.GoalCard(cards.GOAL, card, scored or goals.worth(table.world, seat, card)),
        at,
        sink="coins",
        title=f"Company goal: {card.name}",
        help=f"At the end: {wording.company_goal(card)}\nOr sell it for {GOAL_PRICE} coins.",
    )


def _face_down(key: str, back: Look, zone: Zone, count: int, title: str) -> Iterator[Piece]:
    for index, at in enumerate(zone.row(count, cards.CARD[0])):
        yield Piece(f"{key}/{index}", back, at, title=title, help="Only its owner may look.")


def _cards(table: Layout) -> Iterator[Piece]:
    """The hand and the goal. As the hand is played out, the companies' panels take its room."""
    view, hand, place = table.view, table.board.zone("hand"), table.board.zone("goal")
    has_goal = table.world.companies[table.owner].has_goal
    help_ = "One may be played each turn. No more are dealt, so these must last the game."
    held = view.hand_sizes[table.owner]
    spare = hand.width - held * (cards.CARD[0] + 6)
    if table.decision != "draft" and (seats := companies.seats_that_fit(table, spare)):
        yield from companies.pieces(table, hand.part((hand.width - spare, 0, spare, hand.height)), seats)
        hand = hand.part((0, 0, max(0, hand.width - spare - 6), hand.height))
    if hand.width:
        yield printed("hand", Area(hand.size), hand, "Lobby cards", help_)
    if view.goal is None:
        yield from _face_down("hidden lobby", cards.BACK, hand, held, "Lobby card")
        yield from _face_down("hidden goal", cards.GOAL_BACK, place, 1 if has_goal else 0, "Company goal")
        return
    for index, at in zip(view.hand, hand.row(len(view.hand), cards.CARD[0]), strict=True):
        yield lobby(table, index, at)
    if has_goal:
        yield goal(table, table.owner, view.goal, place.centre)
    if view.packet and view.seat == view.to_act:
        tray = table.board.zone("draft")
        plate = looks.Plate(tray.size, "The draft", fill=palette.GLASS, ink=palette.AMBER)
        yield printed("draft", plate, tray, "The draft", _DRAFT_HELP)
        for index, at in zip(view.packet, tray.row(len(view.packet), cards.CARD[0], 9), strict=True):
            yield replace(lobby(table, index, at), sink=None)
