from scenes.games.oak.scene import OakScene

SCENE = OakScene
