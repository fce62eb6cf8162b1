"""Art that would overrun a frame waits for the next, unless a secret hangs on it."""

import pytest

from sprites import frame_pacer
from tests.kit.games import new_match
from tests.kit.sitting import Sitting


@pytest.fixture(autouse=True)
def no_time_at_all(monkeypatch):
    monkeypatch.setattr(frame_pacer, "_FOR_NEW_ART", -1)


def after_a_turn(paced, players, choice=0):
    sitting = Sitting(match := new_match("subastral", players), paced=paced)
    sitting.until_a_decision()
    while frame_pacer.FRAME_PACER.needs_another_frame:
        sitting.tick()
    while match.to_act() == 0:
        sitting.table.screen.play(match.legal_moves()[choice if match.move_count == 0 else 0])
    return sitting


def test_a_crowded_frame_is_finished_by_later_ones_with_no_more_input():
    pictures = []
    for paced in (False, True):
        sitting = after_a_turn(paced, "human,normal")
        sitting.until_a_decision()
        sitting.wait()
        sitting.table._show()
        sitting.app._stale = True
        sitting.tick()
        assert frame_pacer.FRAME_PACER.needs_another_frame == paced
        while frame_pacer.FRAME_PACER.needs_another_frame:
            sitting.tick()
        pictures.append(sitting.pixels())
    assert (pictures[0] == pictures[1]) is True


def test_no_picture_lags_when_the_screen_changes_hands():
    sitting = after_a_turn(True, "human,human", choice=-1)  # which takes a pile to the hand, and draws a card
    table = sitting.table
    assert any(line.secret for line in table.screen.snapshot.log)
    table.screen.finish_reading()
    sitting.tick()
    assert all(
        sprite._art[0] is None or sprite._art[0][0] == sprite.piece.look
        for sprite in table.sprite_set.sprites.values()
    )
    log, _ = list(table._frame._shown.values())[-1]
    assert log.rows
    assert not any(row.secret for row, _ in log.rows)
