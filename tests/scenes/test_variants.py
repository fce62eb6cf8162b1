"""Named variants, and the file that shares one. Tried with Subastral."""

import json
import stat
import struct
import zipfile

import pytest

import game
import maps
import ninefold
from game.errors import BadInput
from game.storage import variant_files, variants
from scenes import launch, own_files
from scenes.sharing import importing
from scenes.table.scene import Table
from tests.kit.games import ROOT

SAMPLES = ROOT / "tests" / "samples" / "variant-1"
RULES = game.load("subastral")
CARDS = RULES.cards_path.read_text(encoding="utf-8")
LABEL = {"ninefold_variant": 1, "game": "subastral", "name": "A gift"}
BOARD = {file.name: file.read_bytes() for file in maps.of("subastral").files}


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words, status=0):
        assert ninefold.main([str(word) for word in words]) == status, capsys.readouterr().err
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def gift(tmp_path):
    def pack(files=(), method=zipfile.ZIP_DEFLATED, under="", **label):
        contents = {
            "variant.json": json.dumps(LABEL | label),
            "cards.toml": CARDS.replace("Savanna", "Veldt"),
        }
        with zipfile.ZipFile(path := tmp_path / "gift.ninefold", "w", method) as archive:
            for name, content in (contents | dict(files)).items():
                if content is not None:
                    archive.writestr(under + name if under else name, content)
        return path

    return pack


def second_biome():
    return own_files.cards("subastral").biomes[1].name


def everything_in(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_the_first_releases_folder_is_a_variant_where_it_lies(run, home):
    (folder := home / "games" / "subastral").mkdir(parents=True)
    (folder / "cards.toml").write_text(CARDS.replace("Savanna", "Veldt"), encoding="utf-8")
    assert (variants.in_use("subastral").name, second_biome()) == ("My own", "Veldt")
    run("customise", "subastral", "--name", "Long game")
    assert [each.name for each in variants.of("subastral")] == ["My own", "Long game"]
    assert (variants.in_use("subastral").name, second_biome()) == ("Long game", "Savanna")
    run("customise", "subastral", "--off")
    assert variants.in_use("subastral") is None
    run("customise", "subastral")
    assert second_biome() == "Veldt"


def test_the_card_file_that_was_saved_last_is_used(run):
    run("customise", "subastral")
    folder = variants.my_own("subastral").folder
    run("export", "subastral", "-o", sheet := folder / "cards.csv")
    sheet.write_bytes(sheet.read_bytes().replace(b"Savanna", b"Veldt"))
    assert second_biome() == "Veldt"
    (folder / "cards.toml").write_text(CARDS.replace("Savanna", "Pampas"), encoding="utf-8")
    assert second_biome() == "Pampas"


def test_the_released_samples_still_install(run):
    assert "a sound variant of Subastral, called 'Plum Desk'" in run("check", SAMPLES / "plum-desk.ninefold")
    run("import", SAMPLES / "plum-desk.ninefold")
    variant = variants.in_use("subastral")
    assert (variant.name, second_biome()) == ("Plum Desk", "Veldt")
    assert own_files.board("subastral").zones["deck"] != maps.of("subastral").zones["deck"]
    assert (variant.folder / "art" / "veldt.svg").is_file()
    assert game.load("subastral", SAMPLES / "plum-desk.csv").cards == own_files.cards("subastral")


@pytest.mark.parametrize("source", ["gift.ninefold", "gift.csv", "a GIFT"])
def test_every_command_takes_every_kind_of_cards(run, gift, monkeypatch, source):
    run("import", gift())
    run("export", "subastral", "-o", "gift.csv")
    run("customise", "subastral", "--off")
    few = ("--seats", "random,random", "--games", "1", "--json")
    assert "Veldt 1" in json.loads(run("simulate", "subastral", "--cards", source, *few))["cards"]
    assert "Veldt" in json.loads(run("compare", "subastral", "built-in", source, *few))["changes"][0]
    started = []
    monkeypatch.setattr(
        launch, "run", lambda seating, phones, cards, board: started.append(cards.biomes[1].name)
    )
    run("play", "subastral", "--cards", source)
    assert started == ["Veldt"]


def test_a_shared_file_is_played_on_its_own_board_without_being_installed(run, monkeypatch):
    seen = []

    def look(app):
        table = app.find(Table)
        seen.append((table.match.cards.biomes[1].name, table.sprite_set.sprites["deck"].at[0]))

    monkeypatch.setattr(launch, "_run_past_errors", look)
    monkeypatch.setattr("pygame.quit", lambda: None)  # other tests share the display
    run("play", "subastral", "--cards", SAMPLES / "plum-desk.ninefold")
    assert (seen, variants.of("subastral")) == ([("Veldt", 390)], [])


@pytest.mark.parametrize("name", ["A gift", "a GIFT", "My own"])
def test_nothing_is_replaced_without_asking(run, gift, home, name):
    run("customise", "subastral", "--name", name)
    before, path = everything_in(home), gift(name=name.title())
    assert "add --name NAME to keep both, or --replace" in run("import", path, status=2)
    assert everything_in(home) == before
    run("import", path, "--name", "Another")
    assert before.keys() < everything_in(home).keys()
    run("import", path, "--replace")
    assert [file.name for file in variants.in_use("subastral").folder.iterdir()] == ["cards.toml"]
    assert (variants.in_use("subastral").name, second_biome()) == (name, "Veldt")


def test_a_sheet_replaces_only_the_cards(run, gift):
    run("customise", "subastral", "--name", "Mine")
    run("export", "subastral", "--cards", gift(), "-o", "Mine.csv")
    run("import", "Mine.csv", status=2)
    run("import", "Mine.csv", "--replace")
    assert (second_biome(), variants.in_use("subastral").board_path.name) == ("Veldt", "board.tmx")


def test_a_folder_that_was_zipped_on_a_mac_installs(gift):
    path = gift({".DS_Store": "x", **BOARD}, under="A gift/")
    assert {file.name for file in importing.install(path).folder.iterdir()} == {"cards.toml", *BOARD}


def a_link():
    link = zipfile.ZipInfo("art/sun.png")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    return link


def board_using(name):
    return BOARD | {"board.tmx": BOARD["board.tmx"].replace(b'"cloth.svg"', f'"{name}"'.encode())}


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ({"files": {"../out.png": "x"}}, "would be outside the variant's folder"),
        ({"files": {"art/../../out.png": "x"}}, "would be outside"),
        ({"files": {"..\\out.png": "x"}}, "would be outside"),
        ({"files": {"C:out.png": "x"}}, "cannot have ':'"),
        ({"files": {"art/nul.png": "x"}}, "Windows keeps that name"),
        ({"files": {"a" * 200 + ".png": "x"}}, "over the limit of 120 letters"),
        ({"files": {a_link(): "../.."}}, "a variant has only cards, maps and pictures"),
        ({"files": {"rules.py": "x"}}, "a variant has only cards, maps and pictures"),
        ({"files": {"a.png": "x", "A.PNG": "y"}}, "two files called"),
        ({"files": {"cards.csv": "x"}}, "keep only one"),
        ({"files": {f"{number}.png": "" for number in range(1000)}}, "over the limit of 1,000"),
        ({"files": {"cards.toml": None}}, "neither cards nor a board"),
        ({"files": {"variant.json": None}}, "it has no variant.json"),
        ({"files": {"cards.toml": CARDS.replace("= 8", "= x")}}, r"gift.ninefold.cards.toml: line \d+"),
        ({"files": board_using("../cloth.svg")}, "board.tmx: it uses '../cloth.svg', which is outside"),
        ({"files": board_using(maps.BUILT_IN / "subastral" / "cloth.svg")}, "outside its folder"),
        ({"files": board_using("lost.svg")}, "lost.svg: cannot be read"),
        ({"method": zipfile.ZIP_BZIP2}, "not packed by the usual method"),
        ({"name": "../../out"}, "a variant cannot be called"),
        ({"name": ".."}, "a variant cannot be called"),
        ({"name": "Built-in"}, "a variant cannot be called"),
        ({"game": "../out"}, "which is not installed"),
        ({"ninefold_variant": 2, "files": {"tune.ogg": "x"}}, r"newer Ninefold \(format 2\)"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_an_unsound_file_is_refused_and_writes_nothing(gift, tmp_path, monkeypatch, contents, message):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    with pytest.raises(BadInput, match=message) as refusal:
        importing.install(path := gift(**contents))
    assert str(refusal.value).startswith(str(path))
    assert sorted(tmp_path.rglob("*")) == [path, scratch]


def test_a_name_from_the_root_is_refused(gift, tmp_path):
    with pytest.raises(BadInput, match="would be outside|cannot have ':'"):  # noqa: RUF043
        importing.install(path := gift({(tmp_path / "out.png").as_posix(): "x"}))
    assert list(tmp_path.iterdir()) == [path]


def test_it_cannot_unpack_past_the_limit_even_by_lying_about_its_size(gift, monkeypatch):
    monkeypatch.setattr(variant_files, "LARGEST", 1_000_000)
    path = gift({"big.png": bytes(1_000_001)})
    with pytest.raises(BadInput, match="together are over the limit of 1 MB"):
        importing.install(path)
    path.write_bytes(path.read_bytes().replace(struct.pack("<I", 1_000_001), struct.pack("<I", 10)))
    with pytest.raises(BadInput, match="is damaged"):
        importing.install(path)
    path.write_bytes(bytes(1_000_001))
    with pytest.raises(BadInput, match="is over the limit of 1 MB"):
        importing.install(path)


def test_a_damaged_file_is_refused_in_words_or_gives_the_same_cards(gift):
    whole = (path := gift()).read_bytes()
    for place in range(0, len(whole), 23):
        for damaged in (whole[:place], whole[:place] + bytes([whole[place] ^ 0xFF]) + whole[place + 1 :]):
            path.write_bytes(damaged)
            try:
                with variant_files.unpacked(path) as variant:
                    told = variant.cards_path.read_text(encoding="utf-8")
            except BadInput as error:
                told = str(error)
            assert told.startswith(str(path)) or told == CARDS.replace("Savanna", "Veldt")


def test_stopping_at_the_last_moment_leaves_the_old_variant_whole(run, gift, home):
    def stop_at_the_end(done):
        if done == 1:
            raise KeyboardInterrupt

    run("customise", "subastral", "--name", "A gift")
    before = everything_in(home)
    with pytest.raises(KeyboardInterrupt):
        importing.install(gift(), replace=True, progress=stop_at_the_end)
    assert everything_in(home) == before


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("export", "subastral", "-o", "cards.txt"), "its name must end in .csv"),
        (("export", "subastral", "-o", "a.csv", "--cards", "Lung game"), "neither a file nor a variant"),
        (("export", "oak", "-o", "a.csv", "--cards", "gift.ninefold"), "is a variant of Subastral, not of"),
        (("customise", "subastral", "--name", "Fast: 2"), "cannot have ':'"),
        (("import", "lost.ninefold"), "lost.ninefold: cannot be read"),
    ],
)
def test_a_wrong_command_says_why(run, gift, words, message):
    gift()
    assert message in run(*words, status=2)
