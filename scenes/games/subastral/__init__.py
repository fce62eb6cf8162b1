from scenes.games.subastral.scene import SubastralScene

SCENE = SubastralScene
