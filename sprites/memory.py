"""Makes glibc return the memory of freed pictures to the system. Elsewhere, these functions do nothing."""

import ctypes
import sys

_GLIBC = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def keep_large_pictures_apart() -> None:
    """Map large blocks separately, since a freed one leaves a hole in the heap that is seldom reused."""
    if mallopt := getattr(_GLIBC, "mallopt", None):
        mallopt(_M_MMAP_THRESHOLD, 3_000_000)
        mallopt(_M_TRIM_THRESHOLD, 8_000_000)


def trim() -> None:
    if malloc_trim := getattr(_GLIBC, "malloc_trim", None):
        malloc_trim(0)
