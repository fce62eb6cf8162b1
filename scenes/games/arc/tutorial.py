"""A first game: one whole round with the starting tiles, and a second with those that were drawn."""

from game.rules.arc.moves import Aim, Attach, Finish, Jettison, Order, Pay, Post, Remove, Swap
from game.rules.arc.pace import AttachAll, CollectIncome, Explore, Fire, Gather
from game.rules.arc.pieces import Stores
from game.rules.arc.ship import BRIDGE
from scenes.games.arc.parts import ship_key, tile_key
from scenes.kit.tutorial import Tutorial, do, say, watch

_MISSILES, _SOLAR, _FARM, _HANGAR = (0, -1), (-1, 0), (1, 0), (0, 1)  # on every ship
_SCANNER, _ION, _SHIELD = (-1, -2), (0, -2), (1, -2)  # on the learner's
_PODS, _HOUSING = (0, -2), (1, 1)  # on Bobbin's

TUTORIAL = Tutorial(
    seed=16808,
    steps=(
        say(
            "This is your ARC, a colony ship that is falling apart. It loses a tile every round. To win, be "
            "the last ship with a tile left and crew aboard.",
            tile_key(0, BRIDGE),
        ),
        do(
            "More tiles mean a longer life, and you have four to add. Drag the Ion Cannon to the marked "
            "edge.",
            Attach("ion", _ION),
        ),
        do(
            "Click “Attach all”, and the other three go where they keep your ship compact.",
            Attach("scanner", _SCANNER),
            Attach("shield", _SHIELD),
            Attach("hangar", (-2, 0)),
            routine=AttachAll(),
        ),
        watch(
            Attach("pods", _PODS),
            Attach("tug", (0, 2)),
            Attach("scanner", (-2, 0)),
            Attach("reactor", (2, 0)),
        ),
        do(
            "A round begins with designation: putting crew to work. A Hangar finds new tiles. Its two rings "
            "show its capacity: two crew. Drag the marked crew there, one by one.",
            Post(3, _HANGAR),
            Post(4, _HANGAR),
        ),
        do("Drag crew 2 to the Missiles.", Post(2, _MISSILES)),
        do(
            "The count on a tile is its cargo. It grows for up to three rounds, until crew there take it. "
            "Click “Get energy”: your spare crew go where there is most of it, and your turn ends.",
            Post(1, _SOLAR),
            Finish(),
            routine=Gather("energy", (Post(1, _SOLAR),)),
            about=(tile_key(0, _SOLAR),),
        ),
        watch(Post(1, _SOLAR), Post(2, _MISSILES), Post(3, _HANGAR), Finish()),
        do(
            "Next come orders: each crew member may use their tile once. Most orders cost energy, so make "
            "some first. “Free income” works every tile that gives stores for nothing. Click it to gain 2 "
            "from the Solar Array.",
            Order(_SOLAR),
            routine=CollectIncome(),
            about=(f"{ship_key(0)}/energy",),
        ),
        do(
            "The foot of a tile shows its usage, or cost, then its event: what it does. Read the list at "
            "the side, or point at any tile. Click the marked Hangar to explore, for 1 energy.",
            Order(_HANGAR),
            about=("legend",),
        ),
        do(
            "You found a tile: one more round of life. Drag it to the marked edge.",
            Attach("missiles", (1, 2)),
        ),
        do("Two crew stand in the Hangar, so it works twice. Click it again.", Order(_HANGAR)),
        do(
            "A hazard! The Asteroid costs 1 energy, 1 supply or a whole tile. A tile turns red as you point "
            "at it, but nothing is lost yet. Click “Pay 1 supply”, and keep your energy for a missile.",
            Pay(Stores(supply=1)),
            about=("hazard",),
        ),
        do(
            "You can also break up Bobbin's ship. Click the marked Missiles: for 4 energy, Bobbin "
            "must give up a tile, and you take its cargo. Then Bobbin gives orders.",
            Order(_MISSILES),
        ),
        watch(
            Jettison((-1, 1)),
            Order(_SOLAR),
            Order(_HOUSING),
            Order(_HANGAR),
            Attach("workshop", (-1, 1)),
            Order(_MISSILES),
        ),
        do(
            "Bobbin fires back! You choose the tile that you lose, with its crew and cargo. Pointing at a "
            "tile shows in red what would go. Drag the marked Housing to the discard pile.",
            Jettison((-1, -1)),
        ),
        do(
            "Every round ends with maintenance, which takes a tile from everyone. Tiles cut off from the "
            "Bridge drift away, so pick an outer one. Drag the marked Housing to the discard pile.",
            Jettison((1, -1)),
        ),
        watch(Jettison((-1, -1)), Post(2, _PODS), Finish()),
        say(
            "Maintenance also took 1 supply, your food, and gave 1 energy. With no supply, a crew member "
            "starves instead. Work the Farm before you run out.",
            f"{ship_key(0)}/supply",
            tile_key(0, _FARM),
        ),
        do(
            "Round 2, and Bobbin is first. Each crew member may move once a round. Try your new tiles: drag "
            "crew 1 to the Scanner, and crew 4 to the Ion Cannon.",
            Post(1, _SCANNER),
            Post(4, _ION),
        ),
        do(
            "A full tile takes nobody else, but two crew may trade places. Drag crew 3 onto crew 2. In a "
            "round when nobody need move, just click “Keep crew”.",
            Swap(3, 2),
        ),
        watch(Finish()),
        watch(Order(_SOLAR), Order(_HOUSING), Order(_PODS), Order(_HANGAR), Attach("tug", (-1, -1))),
        do(
            "Bobbin's Boarders stole 2 of your supply. Drag the Ion Cannon onto the Boarders to damage "
            "that tile. It is useless until crew on the Bridge or in a Workshop repair it.",
            Order(_ION),
            Aim(1, _PODS),
            routine=Fire(4, Aim(1, _PODS)),
        ),
        do(
            "The Scanner shows you the next three tiles, and you throw one away. Click it, then drag the "
            "Asteroid to the discard pile.",
            Order(_SCANNER),
            Remove(0),
        ),
        do(
            "Now the way is safe, and there is a shorter way to explore. Click the marked free edge: the "
            "Hangar draws, and your find is attached there.",
            Order(_HANGAR),
            Attach("missiles", (1, -1)),
            routine=Explore(2, (1, -1)),
        ),
        do("You need not give every order. Click “End orders”, to save energy.", Finish()),
        say(
            "Crew on this tile can raise a shield. It stays up until it has stopped one attack by a rival.",
            tile_key(0, _SHIELD),
            f"{ship_key(0)}/shields",
        ),
        say(
            "Find tiles, keep fed, and fire when you can spare the energy. Move your crew to where cargo has "
            "piled up, before a rival's missile takes it. The bulb suggests a move.",
            tile_key(0, BRIDGE),
        ),
    ),
)
