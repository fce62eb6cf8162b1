from scenes.games.arc.scene import ArcScene

SCENE = ArcScene
