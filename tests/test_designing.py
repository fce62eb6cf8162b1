"""The manual's walk through changing, comparing and sharing a game is run as it is written."""

import re
import shlex

import ninefold
from game.storage import variants
from scenes import launch, own_files
from tests.kit.games import ROOT


def test_every_command_on_the_page_does_what_it_says(tmp_path, monkeypatch, capsys):
    page = (ROOT / "docs" / "designing.md").read_text(encoding="utf-8")
    lines = "".join(re.findall(r"```sh\n(.*?)```", page, re.S)).splitlines()
    first, *middle, last = (shlex.split(line.removeprefix("ninefold ")) for line in lines)
    old, new = re.search(r"change `under_end` from `(\d+)` to\s+`(\d+)`", page).groups()
    played_with = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(launch, "run", lambda seating, *_: played_with.append(own_files.cards(seating.game)))

    assert ninefold.main(first) == 0
    sheet = tmp_path / first[-1]
    sheet.write_bytes(sheet.read_bytes().replace(f"deals,3,{old},".encode(), f"deals,3,{new},".encode()))
    assert [ninefold.main(words) for words in middle] == [0] * len(middle)
    printed = capsys.readouterr().out
    assert re.search(r"Rounds[^\n]* fell from", printed)
    assert re.search(r"Shield Generator +[-+]\d", printed)
    assert (tmp_path / "short.html").is_file()

    monkeypatch.setenv("NINEFOLD_HOME", str(tmp_path / "a friend's"))
    assert ninefold.main(last) == 0
    theirs = variants.in_use("subastral")
    assert (theirs.name, theirs.board_path.name) == ("Short game", "board.tmx")
    assert played_with == [own_files.cards("subastral")]
    assert played_with[0].deals[1].under_end == int(new)
