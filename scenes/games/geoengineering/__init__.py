from scenes.games.geoengineering.scene import GeoScene

SCENE = GeoScene
