"""What any one phone, or anything else on the network, may ask of the server. See docs/phones.md."""

import time
from collections import deque
from collections.abc import Callable

LARGEST_MESSAGE = 32_000  # bytes
MESSAGES_A_SECOND = 30
MESSAGES_AT_ONCE = 60
MOST_PHONES = 40  # open pages, seated or not
MOST_SOCKETS = 200  # of any kind, including those that fetch the page's files
SECONDS_TO_BE_ADMITTED = 10
WRONG_CODES_A_MINUTE = 8  # from one address
WRONG_CODES_A_MINUTE_IN_ALL = 40

Clock = Callable[[], float]


class MessageAllowance:
    """A token bucket: it fills at a steady rate, and each message takes from it."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._clock, self._left, self._filled_at = clock, float(MESSAGES_AT_ONCE), clock()

    def spend(self, messages: int = 1) -> bool:
        now = self._clock()
        self._left = min(MESSAGES_AT_ONCE, self._left + (now - self._filled_at) * MESSAGES_A_SECOND)
        self._filled_at = now
        if self._left < messages:
            return False
        self._left -= messages
        return True


class CodeGuesses:
    """A code counts as wrong from the moment that it is tried, so trying many at once gains nothing."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._clock = clock
        self._recent: deque[tuple[float, str]] = deque()

    def may_try(self, address: str) -> bool:
        while self._recent and self._recent[0][0] < self._clock() - 60:
            self._recent.popleft()
        from_there = sum(each == address for _, each in self._recent)
        if from_there >= WRONG_CODES_A_MINUTE or len(self._recent) >= WRONG_CODES_A_MINUTE_IN_ALL:
            return False
        self._recent.append((self._clock(), address))
        return True

    def was_right(self, address: str) -> None:
        if latest := next((each for each in reversed(self._recent) if each[1] == address), None):
            self._recent.remove(latest)
