from scenes.games.alliance.scene import AllianceScene

SCENE = AllianceScene
