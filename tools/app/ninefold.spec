# PyInstaller runs this file. What goes into the app is decided in build.py.
from tools.app import build

build.assemble(Analysis, PYZ, EXE, COLLECT, BUNDLE)
