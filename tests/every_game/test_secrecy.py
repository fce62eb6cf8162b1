"""No game may show a seat, or an onlooker, more than its rules reveal. A game joins by being registered.

`tests/kit/secrecy.py` explains the method, and `tests/game/test_planted_leaks.py` shows that it can fail.
"""

from tests.kit.games import every_game
from tests.kit.secrecy import Audit

pytestmark = every_game

# The check proves nothing unless it finds pairs of worlds to compare.
FEWEST_PAIRS = {"all": 300, "drawn": 3, "revealing": 30, "secret choice": 5}


def test_worlds_that_differ_only_in_secrets_look_the_same_after_a_move(rules, record_property):
    audit = Audit(rules).run()
    record_property("pairs", dict(audit.pairs))
    for kind in ("all", "drawn", *sorted(audit.met)):
        assert audit.pairs[kind] >= FEWEST_PAIRS[kind], f"too few pairs of the kind {kind!r}: {audit.pairs}"
