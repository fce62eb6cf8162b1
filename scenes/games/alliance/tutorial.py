"""A first battle: deploy, stop a rush, trade a rider for a guard, and bring on the reserves."""

from game.rules.alliance.grid import TILES, tile_name
from game.rules.alliance.moves import Attack, Deploy, EndTurn, March, PutBack, Redraw
from scenes.games.alliance.battlefield import tile_key
from scenes.games.alliance.units import card_key
from scenes.kit.tutorial import Tutorial, do, say, watch

# By their places in the card file.
SOFA, BENIN, OYO, CHEROKEE, INCA, APACHE = 0, 3, 7, 10, 14, 15
HASTATUS, LEGIONARY, CENTURION, PRAETORIAN, VELES, EQUES = 18, 20, 22, 25, 26, 30

_AT = {tile_name(tile): tile for tile in TILES}


def _tiles(*names: str) -> tuple[str, ...]:
    return tuple(tile_key(_AT[name]) for name in names)


TUTORIAL = Tutorial(
    seed=46641,
    steps=(
        say(
            "You lead the Alliance against Bobbin's Rome. To win, get any one of your units into Rome's "
            "zone: the twelve tiles behind this fence.",
            *_tiles("C7", "A7", "B7", "D7", "E7", "F7", "A8", "B8", "C8", "D8", "E8", "F8"),
        ),
        say(
            "This is your zone, and one Roman in it loses you the battle. Each side starts by putting "
            "three units in its own zone. This time Rome goes first.",
            *_tiles("C2", "A2", "B2", "D2", "E2", "F2", "A1", "B1", "C1", "D1", "E1", "F1"),
        ),
        say(
            "Each card is a unit. Its figures are Attack (the sword), Defence (the shield) and Range (the "
            "sight): how many tiles away it can hit. Under them is its skill.",
            card_key(INCA),
        ),
        watch(Deploy(EQUES, _AT["B7"]), Deploy(PRAETORIAN, _AT["E7"]), Deploy(VELES, _AT["C7"])),
        do(
            "Rome's Eques is a fast rider, so stand in its way. Drag your Cherokee Captain to the marked "
            "tile.",
            Deploy(CHEROKEE, _AT["B2"]),
            about=(card_key(EQUES),),
        ),
        do(
            "When you point at a unit, footprints show where it can move and red sights where it attacks. "
            "Drag the Inca Slinger to the middle, where its stones reach the most tiles.",
            Deploy(INCA, _AT["D2"]),
        ),
        do("You need something fast too. Drag the Oyo Rider to its place.", Deploy(OYO, _AT["E2"])),
        do(
            "Going second, you may swap up to two cards, or keep your hand. The Apache Scout has only 3 "
            "Defence, so drag it back to the deck of its own colour.",
            PutBack(APACHE),
            about=(f"button/{Redraw()}",),
        ),
        do("Click Draw 1 for a new card. Nobody draws again, so every unit is precious.", Redraw()),
        watch(March(EQUES, _AT["B4"]), March(PRAETORIAN, _AT["E6"]), March(VELES, _AT["B6"]), EndTurn()),
        say(
            "Danger! The red signs show that the Eques can ride round your Captain and into your zone "
            "next turn. You must destroy it or block it.",
            card_key(EQUES),
            *_tiles("A2", "C2"),
        ),
        do(
            "To destroy a unit, your Attack (the sword) must be at least its Defence (the shield). Your "
            "Slinger has 3 against 2, and can shoot diagonally if it has not moved. Drag it onto the Eques.",
            Attack(INCA, EQUES),
        ),
        do(
            "Safe! And each of your units gets a go every turn. Infantry walks 1 tile and attacks straight "
            "ahead. Drag the Captain forward, to keep Rome at a distance.",
            March(CHEROKEE, _AT["B3"]),
        ),
        do(
            "Cavalry rides up to 3 tiles, and may attack afterwards. Your Oyo Rider's skill, Pierce, adds 2 "
            "Attack when it attacks a Heavy unit, like this Praetorian. Drag the rider up to it.",
            March(OYO, _AT["E5"]),
            about=(card_key(PRAETORIAN),),
        ),
        do(
            "Gold flags are your ways in next turn, but the Praetorian would strike first. So drag the rider "
            "onto it. When a target's Attack (4) is above the attacker's Defence (2), both units fall.",
            Attack(OYO, PRAETORIAN),
            about=_tiles("D7", "F7"),
        ),
        say(
            "Both fall even if the attack is too weak, or is a shot from afar. So beware the little Veles: "
            "your Captain's 3 Attack is above its 2 Defence, and Rome can afford the trade.",
            card_key(VELES),
            card_key(CHEROKEE),
        ),
        say(
            "Your units have all had their go, so your turn ends by itself. To stop sooner, as you often "
            "will, click End turn.",
            card_key(CHEROKEE),
            card_key(INCA),
        ),
        watch(
            EndTurn(),
            March(VELES, _AT["B5"]),
            Deploy(LEGIONARY, _AT["B7"]),
            Deploy(CENTURION, _AT["D7"]),
            Deploy(HASTATUS, _AT["E7"]),
            EndTurn(),
        ),
        do(
            "From the second turn, you may both bring on as many cards as you like. They act a turn "
            "later, so do it early. Drag the Sofa Spearman next to your Captain.",
            Deploy(SOFA, _AT["C2"]),
        ),
        say(
            "The Captain's skill, Inspire, gives your Infantry in its pale outline 1 more Attack, so the "
            "Spearman's 3 is now a gold 4. Most units have a skill. Point at one to read it.",
            card_key(SOFA),
            card_key(CHEROKEE),
        ),
        do(
            "Nobody stands where your rider was. Drag the Benin Guard there. Heavy units move like "
            "Infantry, and are hard to destroy.",
            Deploy(BENIN, _AT["E2"]),
        ),
        say(
            "Watch the Veles. It is a Scout: it takes 2 steps, ahead or diagonally, and attacks all round. "
            "It could reach any of the marked tiles.",
            card_key(VELES),
            *_tiles("A3", "C3", "D3", "A4", "B4", "C4", "A5", "C5", "D5", "A6", "C6"),
        ),
        say(
            "A threat that can be neither destroyed nor blocked is checkmate, and wins at once. So do not "
            "wait for red signs: keep Scouts and riders away from open gaps like these.",
            *_tiles("A2", "F2"),
        ),
        say(
            "You also win by destroying every Roman. But after 10 rounds with no loss, no deployment and no "
            "new advance, it is a draw.",
            "clock",
        ),
        say(
            "Your units are fewer but stronger. Advance together, and walk in when a way opens. It is "
            "still your turn, and the bulb suggests a move.",
            card_key(CHEROKEE),
        ),
    ),
)
