"""The library functions that hide a loop, or are easily spelt with others.

Each is translated, and proved, as part of any script that calls it. `builtins_max`
stands for `max`, and `list_count` for a list's `count`. A failed `assert` is Python's
`ValueError`, and `...` is an argument that was not given.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

Key = Callable[[Any], Any] | None
Step = Callable[[Any, Any], Any]


def operator_add(left: Any, right: Any, /) -> Any:
    return left + right


def builtins_abs(number: int, /) -> int:
    return -number if number < 0 else +number


def builtins_divmod(dividend: int, divisor: int, /) -> tuple[int, int]:
    return dividend // divisor, dividend % divisor


def extreme(values: tuple[Any, ...], beats: Step, key: Key, default: Any) -> Any:
    assert len(values) == 1 or default is ...
    is_found = False
    best: Any
    best_rank: Any
    for item in values[0] if len(values) == 1 else values:
        if key is None:
            if not is_found or beats(item, best):  # noqa: F821
                best = item
        else:
            rank = key(item)
            if not is_found or beats(rank, best_rank):  # noqa: F821
                best, best_rank = item, rank
        is_found = True
    if default is ...:
        assert is_found
        return best
    return best if is_found else default


def builtins_max(
    first: Any, /, *others: Any, key: Key = None, default: Any = ...
) -> Any:
    return extreme((first, *others), lambda one, other: one > other, key, default)


def builtins_min(
    first: Any, /, *others: Any, key: Key = None, default: Any = ...
) -> Any:
    return extreme((first, *others), lambda one, other: one < other, key, default)


def builtins_sum(items: Iterable[int], /, start: int = 0) -> int:
    total = start
    _ = start - 0  # Python refuses to add up text.
    for item in items:
        total = total + item
    return total


def builtins_any(items: Iterable[Any], /) -> bool:
    for item in items:
        if item:
            return True
    return False


def builtins_all(items: Iterable[Any], /) -> bool:
    return not builtins_any(not item for item in items)


def builtins_filter(keeps: Key, items: Iterable[Any], /) -> Iterator[Any]:
    return (item for item in items if (item if keeps is None else keeps(item)))


def list_contains(items: Sequence[Any], wanted: Any, /) -> bool:
    return builtins_any(item == wanted for item in items)


def list_count(items: Sequence[Any], wanted: Any, /) -> int:
    return builtins_sum(item == wanted for item in items)


def list_index(items: Sequence[Any], wanted: Any, /) -> int:
    for index, item in enumerate(items):
        if item == wanted:
            return index
    assert False


def count_into(counts: Any, items: Iterable[int] = (), /) -> Any:
    for item in items:
        counts[item] += 1
    return counts


def itertools_accumulate(
    iterable: Iterable[Any], func: Step | None = None, *, initial: Any = None
) -> Iterator[Any]:
    has_begun = initial is not None
    total = initial if has_begun else 0

    def take_in(item: Any) -> Any:
        nonlocal has_begun, total
        if not has_begun:
            total = item
        else:
            total = total + item if func is None else func(total, item)
        has_begun = True
        return total

    totals = map(take_in, iterable)
    return chain([initial], totals) if has_begun else totals


def itertools_islice(items: Iterable[Any], count: int | None, /) -> Iterator[Any]:
    source = iter(items)
    if count is None:
        return (item for item in source)
    assert 0 <= count < 2**63
    return (next(source) for _ in range(count))


def write_lines(file: Any, lines: Iterable[str], /) -> None:
    for line in lines:
        file.write(line)


def bisect_bisect_left(items: Sequence[int], wanted: int, /) -> int:
    return bisection(items, lambda item: item < wanted)


def bisect_bisect_right(items: Sequence[int], wanted: int, /) -> int:
    return bisection(items, lambda item: not wanted < item)


def bisection(items: Sequence[int], is_before: Callable[[int], bool]) -> int:
    low, high = 0, len(items)
    while low < high:
        middle = (low + high) // 2
        if is_before(items[middle]):
            low = middle + 1
        else:
            high = middle
    return low
