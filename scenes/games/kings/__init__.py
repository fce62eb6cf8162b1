from scenes.games.kings.scene import KingsScene

SCENE = KingsScene
