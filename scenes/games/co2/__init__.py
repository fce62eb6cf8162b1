from scenes.games.co2.scene import Co2Scene

SCENE = Co2Scene
