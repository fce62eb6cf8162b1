"""Scenes hold a Match, and Python cannot lock any of it away, so their source is read instead."""

import ast

from tests.kit.games import ROOT, new_match

FOR_SAVES_ONLY = {"stored", "stands_at"}


def secrets_reached(source):
    match = new_match("subastral", "human,human")
    private = {name for name in dir(match) if name.startswith("_") and not name.startswith("__")}
    return [
        ast.unparse(node)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute)
        and (node.attr in FOR_SAVES_ONLY or (node.attr in private and ast.unparse(node.value) != "self"))
    ]


def test_a_reach_for_the_real_state_is_noticed():
    source = "self.match.stored(); match._state; self._steps; match.view(0)"
    assert sorted(secrets_reached(source)) == ["match._state", "self.match.stored"]


def test_no_scene_reaches_for_the_real_state():
    files = (ROOT / "scenes").rglob("*.py")
    assert {str(file): found for file in files if (found := secrets_reached(file.read_bytes()))} == {}
