"""Every game's saves, cards and maps, as players may edit and damage them."""

import json
import os
import shutil

import pygame
import pytest
from msgspec.structs import replace

import game
import maps
from game.match import Match, Seating
from game.parsing import read_toml
from game.seats import seats_for
from game.storage import card_files, saves, validation, variants
from maps import fit
from scenes import own_files
from scenes.app import App
from scenes.commands import check, screenshot
from scenes.menus import starting
from tests.kit.games import all_of, every_game, extremes, new_match, run_python
from tests.kit.mangling import mangled
from tools import recordings

pytestmark = every_game

# NINEFOLD_FUZZ=2000 makes a longer run of it.
TRIES = int(os.environ.get("NINEFOLD_FUZZ", "25"))


def play_and_draw(match, moves, drawn):
    for _ in range(moves):
        if match.outcome() is None:
            match.play(match.computer_move())
    assert all(line.text for line in match.log(0))
    if drawn:
        screenshot.table_picture(match, match.to_act(), (1280, 720))


def test_its_copied_files_pass_the_check_wherever_they_are(rules, home):
    own_files.copy_out(rules.id)
    moved = variants.my_own(rules.id).folder.rename(home / "Mes cartes à moi")
    assert check.check(moved / "board.tmx", None) == (f"a sound map for {rules.title}", ())
    assert card_files.game_of(moved / "cards.toml") is rules
    assert maps.load(moved / "board.tmx").zones == maps.of(rules.id).zones


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_its_cards_as_notepad_saves_them(rules, tmp_path, encoding):
    text = rules.cards_path.read_text(encoding="utf-8").replace("\n", "\r\n").replace(" = ", "\t=  ")
    (tmp_path / "cards.toml").write_bytes(text.encode(encoding))
    assert rules.read_cards(tmp_path / "cards.toml") == rules.cards


def test_the_order_of_keys_in_a_save_or_in_its_cards_changes_nothing(rules, tmp_path):
    def reordered(data):
        if isinstance(data, dict):
            return {key: reordered(data[key]) for key in reversed(data)}
        return [reordered(each) for each in data] if isinstance(data, list) else data

    players, options = extremes(rules)[-1]
    match, path = new_match(rules.id, all_of("random", players), **options), tmp_path / "game.json"
    twin = Match(match.seating, rules.cards_from(reordered(read_toml(rules.cards_path)), "cards"))
    for each in (match, twin):
        play_and_draw(each, 40, drawn=False)
    assert twin._state == match._state
    saves.Save(match, path).write()
    path.write_text(json.dumps(reordered(json.loads(path.read_bytes()))))
    loaded = saves.read(path)
    assert loaded.notice is None
    for each in (match, loaded.match):
        play_and_draw(each, 40, drawn=False)
    assert loaded.match._state == match._state


@pytest.mark.parametrize("stretch", [(0.5, 0.5), (3, 0.5), (0.5, 3)])
def test_it_can_be_drawn_with_its_zones_at_the_extremes_that_the_check_allows(rules, stretch):
    usual = maps.of(rules.id)
    zones = {
        name: replace(zone, width=zone.width * stretch[0], height=zone.height * stretch[1])
        for name, zone in usual.zones.items()
    }
    board = replace(usual, zones=zones | {"table": usual.zone("table")})
    assert not fit.mistakes(board, usual)
    app = App(pygame.Surface((1280, 720)))
    for players in (rules.min_players, rules.max_players):
        match = new_match(rules.id, all_of("random", players))
        table = starting.new_table(app, match, board=board)
        app.push(table)
        for moves in (0, 25, 60):
            play_and_draw(match, moves, drawn=False)
            table.pose_for(match.to_act())
            assert app.paint() or match.outcome()


def test_mangled_cards_are_refused_or_can_be_played(rules):
    original, played = read_toml(rules.cards_path), 0
    for seed in range(TRIES):
        try:
            cards = rules.cards_from(mangled(original, seed), "cards")
        except game.BadInput:
            continue
        players = rules.min_players + seed % (1 + rules.max_players - rules.min_players)
        match = Match(Seating(rules.id, seats_for(["normal", *["random"] * (players - 1)]), seed), cards)
        validation.try_position(rules, match._state, players, seed)
        play_and_draw(match, 20, drawn=played % 8 == 0)
        played += 1
    assert played


def test_a_mangled_save_is_refused_or_can_be_played(rules, tmp_path):
    match, path = new_match(rules.id, all_of("random", max(2, rules.min_players))), tmp_path / "game.json"
    play_and_draw(match, 14, drawn=False)
    saves.Save(match, path).write()
    original, refused = json.loads(path.read_bytes()), 0
    for seed in range(TRIES):
        # Most of a save is its cards, which have their own test.
        part = {key: value for key, value in original.items() if key != "cards"}
        path.write_text(json.dumps({"cards": original["cards"], **mangled(part, seed)}))
        try:
            loaded = saves.read(path).match
        except game.BadInput as refusal:
            refused += str(path) in str(refusal)
        else:
            play_and_draw(loaded, 10, drawn=seed % 8 == 0)
    assert refused


def test_its_sample_saves_of_every_format_replay_move_for_move(rules):
    """Never write these files again: they stand for what players have on their disks."""
    paths = list(recordings.folder(rules.id, "samples").glob(f"format-*/saves/{rules.id}*.json"))
    assert paths, f"run: python -m tools.make_samples {rules.id}"
    for path in paths:
        stored, save = json.loads(path.read_bytes()), saves.read(path)
        assert [seat.name for seat in save.match.seats] == [seat["name"] for seat in stored["seats"]]
        assert (save.notice, save.match.move_count) == (None, len(stored["moves"]))
        assert (save.name, save.match.outcome() is not None) == (stored.get("name", ""), stored["finished"])
        validation.try_position(rules, save.match._state, len(save.match.seats))


def test_its_sample_boards_and_cards_of_every_format_can_be_played_with(rules, home):
    archives = list(recordings.folder(rules.id, "samples").glob(f"format-*/games/{rules.id}.zip"))
    assert archives, f"run: python -m tools.make_samples {rules.id}"
    for archive in archives:
        shutil.rmtree(home / "games", ignore_errors=True)
        shutil.unpack_archive(archive, variants.my_own(rules.id).folder)
        assert own_files.board(rules.id).path == variants.my_own(rules.id).folder / "board.tmx"
        cards = check.check(variants.my_own(rules.id).folder / "cards.toml", None)
        assert cards == (f"sound cards for {rules.title}", ())


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork")
def test_killed_at_any_moment_it_resumes_at_the_last_move_or_the_one_before(rules):
    kills = int(os.environ.get("NINEFOLD_KILLS", "6"))
    done = run_python("-m", "tests.kit.killing", rules.id, kills)
    assert done.returncode == 0, done.stderr
    behind = json.loads(done.stdout)
    assert len(behind) == kills
    assert set(behind) <= {0, 1}
