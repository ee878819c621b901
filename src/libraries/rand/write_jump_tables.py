"""Prints include/rocrand/detail/jump_tables.h, which scripts/lint --fix then formats."""

from collections.abc import Callable
from functools import partial

M1, M2 = 2**32 - 209, 2**32 - 22853


def xorshift(state: int) -> int:
    first, last = state & 0xFFFFFFFF, state >> 128
    mixed = first ^ first >> 2
    return state >> 32 | ((last ^ last << 4 ^ mixed ^ mixed << 1) & 0xFFFFFFFF) << 128


def tausworthe(length: int, tap: int, steps: int, state: int) -> int:
    """One register of LFSR113, without the bits below it in its word."""
    word = state << 32 - length
    return ((word << steps ^ ((word << tap ^ word) & 0xFFFFFFFF) >> length - steps) & 0xFFFFFFFF) >> 32 - length


def characteristic_polynomial(step: Callable[[int], int]) -> int:
    """Finds the first linear dependency among successive states, by elimination."""
    basis: dict[int, tuple[int, int]] = {}
    state, term = 1, 1
    while True:
        rest, polynomial = state, term
        while rest.bit_length() in basis:
            other_rest, other_polynomial = basis[rest.bit_length()]
            rest, polynomial = rest ^ other_rest, polynomial ^ other_polynomial
        if not rest:
            return polynomial
        basis[rest.bit_length()] = rest, polynomial
        state, term = step(state), term << 1


def binary_jumps(step: Callable[[int], int], count: int) -> list[int]:
    modulus, power, jumps = characteristic_polynomial(step), 2, []
    for _ in range(count):
        jumps.append(power)
        power = sum((power >> bit & 1) << 2 * bit for bit in range(power.bit_length()))
        while power.bit_length() >= modulus.bit_length():
            power ^= modulus << power.bit_length() - modulus.bit_length()
    return jumps


def xorshift_rows(count: int) -> list[list[int]]:
    return [[jump >> 32 * word & 0xFFFFFFFF for word in range(5)] for jump in binary_jumps(xorshift, count)]


def lfsr113_rows(count: int) -> list[list[int]]:
    registers = [(31, 6, 18), (29, 2, 2), (28, 13, 7), (25, 3, 13)]
    columns = [binary_jumps(partial(tausworthe, *register), count) for register in registers]
    return [list(row) for row in zip(*columns, strict=True)]


def mrg_rows(count: int, recurrence: list[int], modulus: int) -> list[list[int]]:
    rows = [[0, 1, 0]]
    while len(rows) < count:
        square = [0] * 5
        for i, left in enumerate(rows[-1]):
            for j, right in enumerate(rows[-1]):
                square[i + j] += left * right
        for degree in (4, 3):
            for i, factor in enumerate(recurrence):
                square[degree - 3 + i] += factor * square[degree]
        rows.append([term % modulus for term in square[:3]])
    return rows


def print_table(name: str, rows: list[list[int]]) -> None:
    numbers = ", ".join(f"0x{number:08x}" for row in rows for number in row)
    print(f"HIPTIDE_RAND_FUNCTION const unsigned *{name}(int k) {{")
    print(f"static const unsigned table[] = {{{numbers}}};")
    print(f"return table + {len(rows[0])} * k;\n}}\n")


print("""// Written by src/libraries/rand/write_jump_tables.py. Row k of a table is x^(2^k) modulo the characteristic
// polynomial of a recurrence, lowest term first. The state 2^k steps on is that combination of the next few states.
#pragma once

#include <rocrand/detail/common.h>

namespace hiptide_rand {
""")
print_table("xorwowJump", xorshift_rows(67 + 64))
print_table("firstMrgJump", mrg_rows(127 + 64, [-810728, 1403580, 0], M1))
print_table("secondMrgJump", mrg_rows(127 + 64, [-1370589, 0, 527612], M2))
print_table("firstMrg31Jump", mrg_rows(134 + 64, [2**7 + 1, 2**22, 0], 2**31 - 1))
print_table("secondMrg31Jump", mrg_rows(134 + 64, [2**15 + 1, 0, 2**15], 2**31 - 21069))
print_table("lfsr113Jump", lfsr113_rows(55 + 64))
print("} // namespace hiptide_rand")
