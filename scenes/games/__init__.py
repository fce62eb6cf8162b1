"""One package a game. Each offers `SCENE`."""

from importlib import import_module

from game import catalogue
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
    if package := catalogue.package_of(game_id):
        with catalogue.trying(package):
            return _offered_by(f"{package.module}.scene")
    scenes: dict[str, str] = {each: f"scenes.games.{each}" for each in REGISTRY}
    return _offered_by(scenes[game_id])


def _offered_by(module: str) -> type[AnyGameScene]:
    scene: type[AnyGameScene] = import_module(module).SCENE
    return scene
