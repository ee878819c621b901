"""Hands a library's call to one of Hiptide's own algorithms."""

from collections.abc import Callable


def with_own_call(storage: str, call: str, tile_types: str | None = None, when: str = "true") -> Callable[[str], str]:
    """Gives the change to a function's body that makes `call` on the CPU, and on a GPU if `tile_types` fit its tiles.

    `storage` names the function's pointer to temporary storage and its size. `call` can use `call` and `own::`.
    `when` is a constant without which the body stays as it is.
    """
    start = f"namespace own = ::hiptide::primitives; [[maybe_unused]] const own::Call call{{{storage}, stream}};"
    always = f"{when} && own::fitTiles<{tile_types}>" if tile_types else "false"
    on_cpu = f"if constexpr ({when}) {{ if (call.isForCpu()) return {call}; }}"
    # The library's kernels are not even compiled where no device needs them.
    return lambda body: f"\n    {start} if constexpr ({always}) {{ return {call}; }} else {{ {on_cpu}{body}}} "
