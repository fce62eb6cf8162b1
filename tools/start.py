"""Sets Ninefold up in .venv, the first time, then runs, tests or packages it. It needs only Python.

python3 tools/start.py [ARGUMENTS FOR ninefold]
python3 tools/start.py --tests [ARGUMENTS FOR pytest]
python3 tools/start.py --app
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extra: str) -> None:
    stamp, wanted = VENV / f"ninefold{extra}.installed", (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Setting up in {VENV}. This takes a minute, once.", file=sys.stderr)
    steps = (
        [sys.executable, "-m", "venv", str(VENV)],
        [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".{extra}"],
    )
    for step in steps:
        if subprocess.call(step, cwd=ROOT, stdout=sys.stderr):
            sys.exit("Ninefold could not be set up; the lines above say why.")
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Ninefold needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["--tests"]:
        set_up("[test]")
        return subprocess.call(
            [PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]], cwd=ROOT
        )
    if arguments == ["--app"]:
        set_up("[app]")
        return subprocess.call([PYTHON, "-m", "tools.app.build"], cwd=ROOT)
    set_up("")
    return subprocess.call([PYTHON, ROOT / "ninefold.py", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
