"""A choice that a game puts to one person before the deal, in a form that their phone can show too."""

from abc import abstractmethod
from typing import NamedTuple

from game.seats import Seat
from scenes.app import App
from scenes.scene import Scene
from sprites.look import Look


class Answer(NamedTuple):
    title: str
    help: str = ""
    pictures: tuple[Look, ...] = ()


class Question(NamedTuple):
    game: str
    seats: tuple[Seat, ...]
    seat: int  # who is asked
    text: str
    answers: tuple[Answer, ...]


class QuestionScene(Scene):
    """Mix this into a screen that `GameScene.prepare` opens, and its question can be answered by phone."""

    app: App

    @property
    @abstractmethod
    def question(self) -> Question:
        """It is read in every frame, so keep it ready."""

    @abstractmethod
    def answer(self, index: int) -> None:
        """Do what choosing this answer at the big screen would."""
