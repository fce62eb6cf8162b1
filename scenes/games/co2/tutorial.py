"""A first game: take two projects from blueprint to plant, and come through a Supply phase."""

from game.rules.co2.moves import (
    Allot,
    Assign,
    Attend,
    Build,
    Buy,
    Claim,
    EndTurn,
    Install,
    PlayLobby,
    Propose,
    Recall,
    Recruit,
    Sell,
    Study,
    TakeIncome,
)
from game.rules.co2.world import Site
from scenes.kit.tutorial import Tutorial, do, say, watch

_FIRST, _SECOND = Site("North America", "coins"), Site("Europe", "cubes")
_BOBBINS_FIRST, _BOBBINS_SECOND = Site("South America", "cubes"), Site("Asia", "coins")
_PRAIRIE_CAUCUS, _PATENT_POOL, _RIBBON_CUTTING, _TRADING_DESK = 0, 7, 20, 25
_ZERO_WASTE = 0
_OSLO = 3  # its place on the board
_END = EndTurn()

TUTORIAL = Tutorial(
    seed=3605,
    steps=(
        say(
            "You run an energy company. Most points wins, and most of them come from building green power "
            "plants. This one is worth 14 points.",
            "plants/biomass",
        ),
        say(
            "Where nobody builds, the world burns coal, oil and gas. If that takes pollution to 500 ppm, "
            "everyone loses, so you need your rivals to build too.",
            "gauge",
        ),
        do(
            "A plant takes three actions, one a turn: propose, install, build. To propose, drag the blue "
            "biomass tile to the marked space. That space pays you 4 coins.",
            Propose("biomass", _FIRST),
        ),
        do(
            "You may play one card a turn, but get no new ones. This one rewards proposing in North America, "
            "as you just did. Drag it to Main lobby for 5 coins.",
            PlayLobby(_PRAIRIE_CAUCUS, True),
        ),
        do(
            "Building takes know-how, called expertise. Drag your scientist from your stock onto the "
            "project, then click End turn. Each turn, one scientist at work earns you 1.",
            Assign(_FIRST),
            _END,
        ),
        watch(
            Propose("recycling", _BOBBINS_FIRST), PlayLobby(_PATENT_POOL, True), Assign(_BOBBINS_FIRST), _END
        ),
        say(
            "Your disc is on the first space of the biomass track: that is 1 expertise. Most icons are a "
            "bonus for getting there. Point at the track to see the income that each space earns.",
            "track/biomass",
        ),
        do(
            "Now install your project: drag one of your purple permits onto it. Biomass pays you 3 coins, a "
            "cube and a new permit.",
            Install(_FIRST),
        ),
        do(
            "Once a turn you may buy or sell a permit. You have one to spare, so drag it to the market for "
            "3 coins. Keep your cards for later, and click End turn.",
            Sell(),
            _END,
        ),
        watch(Install(_BOBBINS_FIRST), Sell(), _END),
        do(
            "This plant costs 12 coins and 1 cube, and needs 1 expertise for each cube. Projects belong to "
            "nobody, so be quick: drag the plant onto the project.",
            Build(_FIRST),
        ),
        do(
            "Your scientist must make way. Drag it to the biomass topic at the Oslo summit. When every "
            "topic there has a speaker, they all earn expertise.",
            Attend(_FIRST, _OSLO, 0),
        ),
        say(
            "Your plant fills the space where a fossil plant would have come next decade. You also control "
            "North America now, so you may spend its permits, but owe one whenever it burns fuel.",
            "green/biomass/0",
            "permits/North America",
        ),
        do(
            "Ribbon Cutting rewards building any plant. Drag it to Main lobby for 5 points, then click End "
            "turn.",
            PlayLobby(_RIBBON_CUTTING, True),
            _END,
        ),
        watch(Build(_BOBBINS_FIRST), Attend(_BOBBINS_FIRST, _OSLO, 1), Allot("South America"), _END),
        watch(Study("recycling")),
        do(
            "Bobbin filled the summit. You earned 1 expertise in biomass, and may pick 1 more. Click the "
            "recycling track, to get ready for a second kind of plant.",
            Study("recycling"),
        ),
        do(
            "You are out of cubes, and this space pays 2. Drag the blue recycling tile to it. Each region "
            "takes only the three sources on its agenda, the round icons by its name.",
            Propose("recycling", _SECOND),
            about=("agenda/Europe",),
        ),
        do(
            "You can always take the small reward at the foot of a card. Drag this one to Minor lobby, then "
            "click “3 to hire” for a second scientist.",
            PlayLobby(_TRADING_DESK, False),
            Recruit(),
        ),
        do(
            "Drag a scientist onto your new project to learn more, and click End turn.", Assign(_SECOND), _END
        ),
        watch(Propose("fusion", _BOBBINS_SECOND), Assign(_BOBBINS_SECOND), _END),
        do(
            "Install your project with one of North America's permits: drag it across to Europe.",
            Install(_SECOND, "North America"),
        ),
        do(
            "You will need more permits, so buy one: drag it from the market to your stock. Then click End "
            "turn.",
            Buy(),
            _END,
        ),
        do(
            "You have reached a bonus on the recycling track: it gives a region a permit. Click North "
            "America, since its permits are yours to spend.",
            Allot("North America"),
            about=("track/recycling",),
        ),
        watch(Install(_BOBBINS_SECOND), _END, TakeIncome(3)),
        do(
            "Five rounds make a decade. Whoever leads a track is now paid the number on their space, in "
            "coins or points. You need coins for your plant, so click the tile with 3 coins and 0 points.",
            TakeIncome(3),
            about=("ballot", "track/forestation", "track/biomass", "coins"),
        ),
        say(
            "Four regions had no green plant for this decade, so they burned fuel. Pollution is up to 300. "
            "The line above the bar warns what the next decade will add.",
            "gauge",
        ),
        say(
            "From 350 ppm, a disaster strikes the region shown here. If you have no plant there, it costs "
            "you a cube, or else 2 points.",
            "event/Africa",
        ),
        watch(Build(_BOBBINS_SECOND), Recall(_BOBBINS_SECOND), _END),
        do(
            "Drag the recycling plant onto your project, for 19 points. This time drag your scientist home "
            "to your stock. That earns 1 expertise only when it is a rival who makes it leave.",
            Build(_SECOND),
            Recall(_SECOND),
        ),
        do(
            "You own biomass and recycling plants, which is what this UN goal asks for. Drag it to your "
            "stock: it costs 1 cube, and scores 3 points.",
            Claim(_ZERO_WASTE),
        ),
        say(
            "This is your secret goal, scored at the end: 7 points for each UN goal. If you are ever short "
            "of money, you can sell it for 8 coins instead.",
            "goal",
        ),
        say(
            "The game lasts five decades at most. Keep building, and think twice before you install what "
            "only Bobbin can afford to build on. The bulb suggests a move. End your turn when you are "
            "ready.",
            "calendar",
        ),
    ),
)
