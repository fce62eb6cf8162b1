"""The commands, when what they write to or work with gives way."""

import json
import os
import subprocess
import sys

import pytest

import ninefold
from game.errors import BadInput
from game.lab.experiment import Experiment
from tests.kit.games import ROOT

SIMULATE = ["simulate", "hex", "--seats", "random,random", "--seed", "1", "--json"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs fork and /dev/full")


def in_a_shell(redirection, *arguments, **streams):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", sys.executable, "-m", "ninefold", *arguments]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    return subprocess.run(command, cwd=ROOT, text=True, check=False, **streams)


def fail_at(monkeypatch, game_number, fail):
    play = Experiment.play
    monkeypatch.setattr(Experiment, "play", lambda self, n: fail() if n == game_number else play(self, n))


@on_linux
@pytest.mark.parametrize(
    ("redirection", "cause"),
    [(">&-", "it is closed"), (">/dev/full", "No space"), ("", "its pipe is closed")],
)
def test_the_report_is_written_whatever_has_become_of_stdout(tmp_path, redirection, cause):
    reader, writer = os.pipe()
    os.close(reader)
    done = in_a_shell(redirection, *SIMULATE, "--games", "2", "--report", tmp_path / "r.html", stdout=writer)
    os.close(writer)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, f"standard output cannot be written: {cause}" in line) == (2, True)
    assert "2 games" in (tmp_path / "r.html").read_text()


@on_linux
@pytest.mark.parametrize("arguments", [["games"], ["--help"]])
def test_other_commands_give_one_line_for_a_full_stdout(arguments):
    done = in_a_shell(">/dev/full", *arguments)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)


@on_linux
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_without_stderr_the_result_and_the_status_are_still_right(redirection):
    assert json.loads(in_a_shell(redirection, *SIMULATE, "--games", "2").stdout)["games"] == 2
    refused = in_a_shell(redirection, *SIMULATE, "--games", "none")
    assert (refused.returncode, refused.stdout) == (2, "")


@on_linux
def test_the_tally_and_the_report_outlive_a_worker(monkeypatch, capsys, tmp_path):
    fail_at(monkeypatch, 30, lambda: os._exit(9))
    status = ninefold.main([*SIMULATE, "--games", "90", "--jobs", "2", "--report", str(tmp_path / "r.html")])
    out, err = capsys.readouterr()
    played, (line,) = json.loads(out)["games"], err.splitlines()
    assert (status, 0 < played <= 30) == (1, True)
    assert "a worker process died" in line
    assert f"{played} of 90" in line
    assert "Stopped early" in (tmp_path / "r.html").read_text()


def test_the_tally_outlives_a_full_save_dir_and_a_report_that_cannot_be_written(
    monkeypatch, capsys, tmp_path
):
    def full():
        raise BadInput("No space left on device")

    fail_at(monkeypatch, 3, full)
    (tmp_path / "r.html").mkdir()
    status = ninefold.main([*SIMULATE, "--games", "9", "--jobs", "1", "--report", str(tmp_path / "r.html")])
    out, err = capsys.readouterr()
    (line,) = err.splitlines()
    assert (status, json.loads(out)["games"], "No space" in line, "r.html" in line) == (2, 3, True, True)


@pytest.mark.skipif(os.name != "posix", reason="Windows tells these apart differently")
@pytest.mark.parametrize(
    "chosen", ["~nobody-of-this-name/games", "{file}", "{file}/inside", "x" * 5000], ids=range(4)
)
def test_a_home_that_can_never_be_a_folder_gets_one_line(monkeypatch, capsys, tmp_path, chosen):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NINEFOLD_HOME", chosen.format(file=tmp_path / "file"))
    assert ninefold.main([*SIMULATE, "--games", "1"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("ninefold: NINEFOLD_HOME is")
