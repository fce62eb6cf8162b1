"""What the app tells people about each game. A game with no guide of its own passes too."""

from functools import cache

from game import catalogue, highlights
from game.guide import Story
from game.lab.simulation import play_out
from tests.kit.games import all_of, every_game, new_match

pytestmark = every_game


@cache
def finished(rules):
    return play_out(new_match(rules.id, all_of("random", rules.max_players)))


def test_it_says_in_short_what_a_turn_is_and_how_to_win(rules):
    guide = catalogue.guide(rules.id)
    assert guide.turn.endswith(".")
    assert guide.to_win.endswith(".")
    assert guide.weight is None or max(len(guide.turn), len(guide.to_win)) <= 130


def test_its_notes_are_short_and_are_about_its_own_moves(rules):
    notes = catalogue.guide(rules.id).notes
    assert set(notes) <= set(rules.state_type.move_types)
    assert all(len(note) <= 170 for note in notes.values())


def test_what_it_says_of_secrets_and_placings_is_so(rules):
    guide, match = catalogue.guide(rules.id), finished(rules)
    views = (match.rewound(made).view(seat) for made, seat in enumerate(match.movers))
    assert guide.secrets is None or any(map(rules.holds_secrets, views)) == (guide.secrets != "none")
    assert not guide.placed_by or guide.placed_by in dict(match.outcome().scores[0].items)


def test_every_seat_gets_a_highlight_of_its_own_and_a_medal_only_for_a_lead(rules):
    match = finished(rules)
    story = Story(match.events("open", 0), match.cards, [seat.name for seat in match.seats])
    groups = [list(group) for group in catalogue.guide(rules.id).feats(story)]
    chosen = highlights.of_each_seat(match)
    assert [each.sentence[-1] for each in chosen] == ["."] * len(match.seats)
    for seat, highlight in enumerate(chosen if any(groups) else ()):
        feat, group = next(
            (feat, group) for group in groups for feat in group if feat[::2] == (seat, highlight.sentence)
        )
        assert highlight.best == all(other.amount < feat.amount for other in group if other.seat != seat)
