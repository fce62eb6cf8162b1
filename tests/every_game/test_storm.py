"""Random input of every kind, in every game. Set NINEFOLD_STORM for a longer run."""

import os

import pygame

from game.chance import Chance
from scenes.menus import starting
from sprites.frame_pacer import FRAME_PACER
from tests.kit.games import every_game, new_match
from tests.kit.sitting import Sitting

pytestmark = every_game

EVENTS = int(os.environ.get("NINEFOLD_STORM", "600"))
A_GUST = 200  # events between one check and the next

KEYS = [
    *[pygame.K_TAB, pygame.K_RETURN, pygame.K_RETURN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP] * 6,
    *[pygame.K_z, pygame.K_y, pygame.K_h, pygame.K_SPACE, pygame.K_DOWN] * 2,
    *[pygame.K_ESCAPE, pygame.K_MINUS, pygame.K_PLUS, pygame.K_0, pygame.K_w, pygame.K_p, pygame.K_PAGEUP],
]
MODS = [0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT]
SIZES = [(1280, 720), (960, 540), (1100, 900), (1500, 640)]


class Storm:
    def __init__(self, rules):
        self.rules, self.chance, self.sitting = rules, Chance.seeded(8), Sitting(paced=True)
        self.button_down, self.moves, self.games = False, 0, 0
        self.sit_down()

    def sit_down(self):
        """Each game has other seats, with people and computers among them."""
        rules, pick = self.rules, self.chance.pick
        others = [
            pick(["human", "easy"]) for _ in range(pick(range(rules.min_players, rules.max_players + 1)) - 1)
        ]
        self.games += 1
        match = new_match(
            rules.id, ",".join(["human", *others]), self.games, free_take_backs=self.games % 2 == 1
        )
        self.sitting.app.switch_to(starting.new_table(self.sitting.app, match))

    def somewhere(self):
        """Mostly on something that can be used, or little would happen."""
        table, (width, height) = self.sitting.table, self.sitting.app.size
        ready = table.gesture_input._choices() if table else []
        if ready and self.chance.below(4):
            return table.gesture_input._pixel(self.chance.pick(ready))
        return self.chance.below(width + 80) - 40, self.chance.below(height + 80) - 40

    def blow(self):
        sitting, chance = self.sitting, self.chance
        lot, button = chance.below(1000), chance.pick([1] * 12 + [2, 3])
        if lot < 250:
            sitting.send(pygame.MOUSEMOTION, pos=self.somewhere())
        elif lot < 750:
            self.button_down = not self.button_down if chance.below(10) else self.button_down
            kind = pygame.MOUSEBUTTONDOWN if self.button_down else pygame.MOUSEBUTTONUP
            sitting.send(
                kind, pos=self.somewhere(), button=button, clicks=chance.pick([1, 1, 1, 2]), touch=lot < 280
            )
        elif lot < 970:
            key = chance.pick(KEYS)
            sitting.send(pygame.KEYDOWN, key=key, mod=chance.pick(MODS))
            sitting.send(pygame.KEYUP, key=key)
        elif lot < 980:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                sitting.send(kind, button=lot % 7 * 2)
        elif lot < 985:
            sitting.send(pygame.MOUSEWHEEL, y=chance.pick([-1, 1]))
        elif lot < 998:
            sitting.send(pygame.WINDOWFOCUSLOST)
        else:
            sitting.window.size = chance.pick(SIZES)
        if chance.below(4) == 0:
            sitting.tick()

    def calm(self):
        """Let go, close any menus, and wait for everything to stop."""
        sitting = self.sitting
        sitting.release((-50, -50))
        self.button_down = False
        if sitting.table is None:
            return self.sit_down()
        assert not sitting.table.gesture_input.dragging
        while sitting.scene is not sitting.table:
            sitting.app.pop()
        FRAME_PACER.on = False
        sitting.wait_until(lambda: not sitting.scene.busy, seconds=3600)  # computers may play to the end
        sitting.tick()
        FRAME_PACER.on = True
        self.check(sitting.table)
        self.moves = max(self.moves, sitting.table.match.move_count)
        return self.sit_down() if sitting.table.match.outcome() else None

    def check(self, table):
        sprites = table.sprite_set.sprites.values()
        assert not any(sprite.held or sprite.at != sprite.piece.at for sprite in sprites)
        shown = [sprite.piece for sprite in sprites if sprite.piece not in table.gesture_input.offer.buttons]
        if table.screen.policy.held_back_since is None:
            assert shown == list(table.game.pieces(table.match.view(table.screen.policy.viewer)))
        else:
            assert shown == list(table.pieces())
        drawn = [sprite for sprite in sprites if sprite._art.of]
        assert all(sprite._art.of[0] == sprite.piece.look for sprite in drawn), "a picture is out of date"


def test_a_storm_of_random_input_breaks_nothing(rules):
    storm = Storm(rules)
    for _ in range(EVENTS // A_GUST):
        for _ in range(A_GUST):
            storm.blow()
        storm.calm()
    assert storm.moves
    print(f"{rules.id}: {EVENTS} events in {storm.games} games, the longest of {storm.moves} moves")
