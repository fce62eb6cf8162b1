from scenes.games.autumn.scene import AutumnScene

SCENE = AutumnScene
