"""One package a game. Each offers `SCENE`."""

from importlib import import_module

from scenes.kit.game_scene import AnyGameScene

REGISTRY = (
    "hex",
    "subastral",
    "alliance",
    "oak",
    "geoengineering",
    "autumn",
    "arc",
    "kings",
    "co2",
)


def scene_for(game_id: str) -> type[AnyGameScene]:
    scenes: dict[str, str] = {each: f"scenes.games.{each}" for each in REGISTRY}
    scene: type[AnyGameScene] = import_module(scenes[game_id]).SCENE
    return scene
