"""Small slips in a file's data."""

from copy import deepcopy

from game.chance import Chance

_ODD = (0, 1, -1, 2, 7, 40, 10**9, 1.5, "", "x", "{0}", True, None, [], {})


def _slots(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _slots(data[key])


def mangled(original, seed):
    """A copy with one to three values changed, dropped, doubled, or taken from a like place."""
    chance, data = Chance.seeded(seed), deepcopy(original)
    for _ in range(1 + chance.below(3)):
        slots = list(_slots(data))
        if not slots:
            break
        holder, key = chance.pick(slots)
        value, way = holder[key], chance.below(6)
        if way == 0:
            del holder[key]
        elif way == 1 and isinstance(holder, list):
            holder.append(deepcopy(value))
        elif way == 2:
            holder[key] = deepcopy(chance.pick(_ODD))
        elif way == 3 and type(value) is int:
            holder[key] = chance.pick((0, value - 1, value + 1, value * 3, -value, 99, 10**9))
        else:
            alike = [other[name] for other, name in slots if name == key and type(other[name]) is type(value)]
            holder[key] = deepcopy(chance.pick(alike))
    return data
