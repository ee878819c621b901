"""Gives rocPRIM Hiptide's own algorithms, and takes out its GCN assembly."""

import re

from header_tree import HeaderTree
from own_call import with_own_call

OWN = "hiptide/primitives/rocprim"

# For each algorithm, the call that does its work on the CPU.
SCAN = "<input_type_t<InitValueType>>"
INITIAL = "initialValueOf<Exclusive>(initial_value)"
OWN_CALLS = {
    "merge_sort": "own::mergeSort(call, keys_input, values_input, keys_output, values_output, size, compare_function)",
    "partition": "ownSelect<OnlySelected>(call, keys_input, flags, keys_output, selected_count_output, size, "
    "inequality_op, predicates...)",
    "radix_sort": "ownRadixSort(call, own::records(keys_input, values_input), own::records(keys_tmp, values_tmp), "
    "own::records(keys_output, values_output), size, {int(begin_bit), int(end_bit), Descending}, is_result_in_output)",
    "reduce": "ownReduce<WithInitialValue>(call, input, output, size, reduce_op, initial_value)",
    "reduce_by_key": "own::reduceByKey<SumOf<ValuesInputIterator, BinaryFunction>>(call, keys_input, values_input, "
    "unique_output, aggregates_output, unique_count_output, size, key_compare_op, reduce_op)",
    "scan": f"own::scan{SCAN}(call, input, output, size, scan_op, {INITIAL})",
    "scan_by_key": f"own::scanByKey{SCAN}(call, keys, input, output, size, compare, scan_op, {INITIAL})",
}
# The calls that serve a GPU too, and the types that they keep in tiles.
TILE_TYPES = {
    "partition": "own::ValueOf<KeyIterator>",
    "radix_sort": "own::ValueOf<KeysInputIterator>, own::ValueOf<ValuesInputIterator>",
    "scan": "input_type_t<InitValueType>",
}
TWO_WAYS_WITHOUT_VALUES = "sizeof...(predicates) == 1 && std::is_same<ValueIterator, empty_type *>::value"


def adapt(tree: HeaderTree) -> None:
    tree.require("rocprim_version.hpp", "#define ROCPRIM_VERSION 2 * 100000 + 10 * 100 + 9")
    # This release lists the targets with 32 lanes, and there have been more since.
    tree.substitute("config.hpp", r"^#if \(__gfx1010__[^\n]*", "#if __AMDGCN_WAVEFRONT_SIZE == 32")
    states = r"^struct lookback_scan_state<"
    tree.begin_bodies("device/detail/lookback_scan_state.hpp", states, f"#include <{OWN}/lookback_state.inc>")
    # Later releases' main header has all the others.
    for name in tree.texts:
        if re.fullmatch(r"(thread|warp|block)/\w+\.hpp", name):
            tree.append("rocprim.hpp", f'#include "{name}"')
    replace_assembly(tree)
    add_own_algorithms(tree)


def replace_assembly(tree: HeaderTree) -> None:
    tree.substitute("config.hpp", r"(_USE_CACHE_MODIFIERS) 1", r"\1 0")
    tree.include("thread/thread_[ls][ot]*", "hiptide/primitives/volatile_access.hpp")
    load = "return MODIFIER == load_default ? *ptr : ::hiptide::primitives::loadVolatile(ptr);"
    tree.set_bodies("thread/thread_load.hpp", r"T thread_load\(T\* ptr\)", load)
    store = "if (MODIFIER == store_default) *ptr = val; else ::hiptide::primitives::storeVolatile(ptr, val);"
    tree.set_bodies("thread/thread_store.hpp", r"void thread_store\(\s*T \*", store)


def add_own_algorithms(tree: HeaderTree) -> None:
    for name, call in OWN_CALLS.items():
        file = f"device/device_{name}.hpp"
        tree.replace(file, "\nBEGIN_ROCPRIM_NAMESPACE", f"\n#include <{OWN}/own_calls.hpp>\nBEGIN_ROCPRIM_NAMESPACE")
        when = TWO_WAYS_WITHOUT_VALUES if name == "partition" else "true"
        change = with_own_call("temporary_storage, storage_size", call, TILE_TYPES.get(name), when)
        tree.edit_bodies(file, rf"(hipError_t|auto) {name}_impl\(", change)
