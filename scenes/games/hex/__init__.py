from scenes.games.hex.scene import HexScene

SCENE = HexScene
