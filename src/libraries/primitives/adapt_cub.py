"""Makes hipCUB of CUB: a warp becomes a wavefront, and PTX becomes HIP."""

from cuda_names import rename_for_hip
from header_tree import HeaderTree
from own_call import with_own_call

OWN = "hiptide/primitives/cub"
DISPATCH = "device/dispatch"

# For each file and its Dispatch structs, the call that does their work on the CPU.
SEGMENTS = "own::segments(d_begin_offsets, d_end_offsets, num_segments)"
BUFFERS = "d_keys, d_values, num_items, is_overwrite_okay"
ORDER = "{begin_bit, end_bit, IS_DESCENDING}"
OWN_CALLS = {
    "merge_sort": {
        "MergeSort": "own::mergeSort(call, d_input_keys, d_input_items, d_output_keys, d_output_items, num_items, "
        "compare_op)"
    },
    "radix_sort": {
        "RadixSort": f"own_calls::radixSort(call, {BUFFERS}, {ORDER})",
        "SegmentedRadixSort": f"own_calls::sortSegments(call, {BUFFERS}, {ORDER}, {SEGMENTS})",
    },
    "reduce": {
        "Reduce": "own::reduce<OutputT>(call, d_in, d_out, num_items, reduction_op, init)",
        "SegmentedReduce": f"own::reduceSegments(call, d_in, d_out, {SEGMENTS}, reduction_op, init, "
        "own_calls::WithinSegment<InputIteratorT>())",
    },
    "reduce_by_key": {
        "ReduceByKey": "own::reduceByKey<ValueOutputT>(call, d_keys_in, d_values_in, d_unique_out, d_aggregates_out, "
        "d_num_runs_out, num_items, equality_op, reduction_op)"
    },
    "scan": {
        "Scan": "own::scan<OutputT>(call, d_in, d_out, num_items, scan_op, "
        "own_calls::initialValueOf<typename InitValueT::value_type>(init_value))"
    },
    "scan_by_key": {
        "ScanByKey": "own::scanByKey<OutputT>(call, d_keys_in, d_values_in, d_values_out, num_items, equality_op, "
        "scan_op, own_calls::initialValueOf<InitValueT>(init_value))"
    },
    "segmented_sort": {
        "SegmentedSort": f"own_calls::sortSegments(call, {BUFFERS}, {{0, 8 * sizeof(KeyT), IS_DESCENDING}}, {SEGMENTS})"
    },
    "select_if": {
        "SelectIf": "own_calls::selectIf<KEEP_REJECTS>(call, d_in, d_flags, d_selected_out, d_num_selected_out, "
        "num_items, select_op, equality_op)"
    },
    "unique_by_key": {
        "UniqueByKey": "own::uniqueByKey(call, d_keys_in, d_values_in, d_keys_out, d_values_out, d_num_selected_out, "
        "num_items, equality_op)"
    },
}
# The calls that serve a GPU too, and the types that they keep in tiles.
TILE_TYPES = {"RadixSort": "KeyT, ValueT", "Scan": "OutputT", "SelectIf": "own::ValueOf<InputIteratorT>"}


def adapt(tree: HeaderTree) -> None:
    tree.require("version.cuh", "#define CUB_VERSION 101702")
    rename(tree)
    fix_the_architecture(tree)
    replace_assembly(tree)
    widen_warps(tree)
    tune_for_gpus(tree)
    part_from_thrust(tree)
    follow_later_releases(tree)
    add_own_algorithms(tree)


def rename(tree: HeaderTree) -> None:
    rename_for_hip(tree)
    tree.rename(r"\.cuh$", ".hpp")
    tree.rename(r"^cub\.hpp$", "hipcub.hpp")
    # These must find each other even if a program has AMD's hipCUB on its path, and only Thrust uses ours.
    tree.substitute("*/*/*", r"<cub/([\w/.]+)>", r'"../../\1"')
    tree.substitute("*/*", r"<cub/([\w/.]+)>", r'"../\1"')
    tree.substitute("*", r"<cub/([\w/.]+)>", r'"\1"')
    tree.substitute("util_namespace.hpp", r"(namespace |::)cub\b", r"\1hipcub")
    tree.substitute("util_namespace.hpp", r"CUB_DETAIL_MAGIC_NS_NAME\(CUB_VERSION, \w+\)", "HIPTIDE_FOR_WAVE(lanes)")
    tree.include("util_namespace.hpp", f"{OWN}/macros.hpp")
    tree.forward("hipcub_version.hpp", f"{OWN}/macros.hpp")
    tree.substitute("*", r"\bhipDeviceProp\b", "hipDeviceProp_t")
    tree.substitute("util_type.hpp", r"^#if \(__CUDACC_VER_MAJOR__[^\n]*", "#if 1")
    tree.substitute("util_type.hpp", r"<cuda_(\w+)\.h>", r"<hip/hip_\1.h>")
    tree.replace("util_type.hpp", "__nv_bfloat16", "__hip_bfloat16")
    tree.append("util_type.hpp", f"#include <{OWN}/bfloat16.hpp>")
    for name in ["block/block_shuffle", "block/block_run_length_decode", "grid/grid_barrier", "thread/thread_search"]:
        tree.append("hipcub.hpp", f'#include "{name}.hpp"')


def fix_the_architecture(tree: HeaderTree) -> None:
    """CUB chooses its tuning at run time, by the GPU. With one tuning, only that one's kernels are compiled."""
    tree.replace("util_arch.hpp", "#elif CUB_PTX_ARCH > 0", "#elif defined(__HIP_DEVICE_COMPILE__)")
    head = r"hipError_t PtxVersionUncached\(int& ptx_version\)"
    tree.set_bodies("util_device.hpp", head, "ptx_version = CUB_PTX_ARCH; return hipSuccess;")
    tree.set_bodies("util_device.hpp", r"Invoke\(int ptx_version,", "return op.template Invoke<ActivePolicy>();")
    tree.set_bodies("detail/device_synchronize.hpp", r"hipError_t device_synchronize", "return hipDeviceSynchronize();")
    tree.replace("util_debug.hpp", "#ifdef CUB_RUNTIME_ENABLED", "#if CUB_INCLUDE_HOST_CODE")
    # Only the host dispatches, and the device pass must see the same code to make the same kernels.
    tree.substitute(f"{DISPATCH}/*", r"CUB_(IS|INCLUDE)_HOST_CODE", "1")
    tree.substitute(f"{DISPATCH}/*", r"CUB_(IS|INCLUDE)_DEVICE_CODE", "0")
    tree.set_bodies(f"{DISPATCH}/dispatch_segmented_sort.hpp", r"^DeviceSegmentedSortContinuationKernel\(", "")


def replace_assembly(tree: HeaderTree) -> None:
    def replace_file(name: str, needed: list[str], own: list[str]) -> None:
        up = "../" * name.count("/")
        lines = [f'#include "{up}{header}.hpp"\n' for header in ["config", *needed]]
        lines += [f"#include <{OWN}/{header}.hpp>\n" for header in own]
        tree.write(name, "".join(lines))

    replace_file("util_ptx.hpp", ["util_debug", "util_type"], ["bit_fields", "threads"])
    for name in ["thread/thread_load.hpp", "thread/thread_store.hpp"]:
        replace_file(name, ["util_ptx"], ["thread_memory"])
    for name in tree.names("warp/specializations/warp_reduce_*"):
        replace_file(name, ["util_ptx"], ["warp_reduce"])
    tree.substitute("warp/warp_reduce.hpp", r"WarpReduce(Shfl|Smem)<", "ShufflingWarpReduce<")
    # Each of these overloads has a general form to fall back on.
    scan = "warp/specializations/warp_scan_shfl.hpp"
    tree.substitute(scan, r"__device__ __forceinline__ [a-z ]+ InclusiveScanStep\(.*?^    }", "")
    tree.substitute(scan, r"^    template <typename KeyT, typename ValueT, typename ReductionOpT>.*?^    }", "")
    # This short cut for a tile of equal digits ends its threads from within a call, which HIP cannot do.
    tree.set_bodies("agent/agent_radix_sort_onesweep.hpp", r"void (TryShortCircuit|ShortCircuitCopy)\(", "")
    # Blocks pass a value and its status in one word, and only up to 8 bytes arrive together.
    states = "agent/single_pass_scan_operators.hpp"
    tree.replace(states, "= Traits<T>::PRIMITIVE>", "= Traits<T>::PRIMITIVE && sizeof(T) <= 4>")
    tree.replace(states, "sizeof(KeyT) < 16", "sizeof(KeyT) < 8")


def widen_warps(tree: HeaderTree) -> None:
    tree.substitute("util_arch.hpp", r"(#define CUB_LOG_WARP_THREADS\(arch\)).*?\(5\)", r"\1 HIPTIDE_LOG_WAVE_SIZE")
    # Blocks that transpose within warps must hold whole wavefronts.
    tree.replace("util_arch.hpp", "+ 31) / 32 * 32", "+ 63) / 64 * 64")
    tree.substitute(f"{DISPATCH}/dispatch_rle.hpp", r"\b96,", "128,")
    rank = "block/block_radix_rank.hpp"
    masks = r"(lane_mask|lane_mask_lt|peer_mask|match_masks|p_match_mask|bin_mask)\b"
    tree.substitute(rank, r"\b(?:int|uint32_t)(\*? +)" + masks, r"unsigned long long\1\2")
    tree.replace(rank, "1 << lane;", "1ULL << lane;")
    tree.replace(rank, "__popc(", "__popcll(")
    tree.replace(rank, "(WARP_THREADS - 1) - __clz(", "63 - __clzll(")


def tune_for_gpus(tree: HeaderTree) -> None:
    # This shows the compiler that no lane polls for another of its warp, so CUDA source keeps the hardware's warps.
    after_polling = r"(if \(value_j & LOOKBACK_GLOBAL_MASK\) break;\s+\})"
    tree.substitute("agent/agent_radix_sort_onesweep.hpp", after_polling, r"\1 WARP_SYNC(WARP_MASK);")


def part_from_thrust(tree: HeaderTree) -> None:
    """A program may bring its own rocThrust, which has none of the internals that CUB borrows."""
    brought_along = "".join(f'#include "../block/block_{name}.hpp"\n' for name in ["load", "scan", "store"])
    tree.substitute("agent/*", r"(?=#include <thrust/system/cuda/detail/core/util\.h>)", brought_along)
    tree.substitute("*", r"#include <thrust/[\w/.]+>", f"#include <{OWN}/stand_ins.hpp>")
    tree.replace("iterator/*", "#if (THRUST_VERSION >= 100700)", "#if 0")
    tree.substitute("*", r"THRUST_NS_QUALIFIER::(cuda_cub::core::|detail::(?=log2_ri))", "::hiptide::primitives::")
    tree.replace("agent/agent_sub_warp_merge_sort.hpp", "_input.ptr", "_input")
    sort = f"{DISPATCH}/dispatch_segmented_sort.hpp"
    tree.replace(sort, "THRUST_NS_QUALIFIER::make_reverse_iterator", "::hiptide::primitives::backwardsFrom")
    tree.replace(sort, "THRUST_NS_QUALIFIER::counting_iterator", "CountingInputIterator")
    tree.replace(
        sort, "\nCUB_NAMESPACE_BEGIN", '#include "../../iterator/counting_input_iterator.hpp"\nCUB_NAMESPACE_BEGIN'
    )


def follow_later_releases(tree: HeaderTree) -> None:
    """Where ROCm 7's hipCUB gives a result, this release must not silently give another."""
    # A scan accumulates in the type that its operator gives, so a sum of bytes does not wrap at 256.
    operators = r"(struct (?:Sum|Max|Min)\b.*?template <typename T)>(.*?) T operator\(\)\(const T &a, const T &b\)"
    mixed = r"\1, typename U>\2 auto operator()(const T &a, const U &b)"
    tree.substitute("thread/thread_operators.hpp", operators, mixed)
    tree.append("thread/thread_operators.hpp", f"#include <{OWN}/accumulator.hpp>")
    choice = r"hipcub::detail::conditional_t<std::is_same<InitValueT, NullType>::value,\s*(\S+),\s*([\w: ]+)>"
    for name in ["agent/agent_scan*", f"{DISPATCH}/dispatch_scan*"]:
        tree.substitute(name, choice, r"ScanAccumulator<ScanOpT, \2, \1>")
    # A scan by key may write over its keys.
    agent = "agent/agent_scan_by_key.hpp"
    tree.replace(agent, "\nCUB_NAMESPACE_BEGIN", f"\n#include <{OWN}/keys_before_tiles.hpp>\nCUB_NAMESPACE_BEGIN")
    state = "ReduceByKeyScanTileState<OutputT, OffsetT>"
    tree.replace("*_scan_by_key.hpp", state, f"WithKeysBeforeTiles<KeyT, {state}>")
    tree.replace(agent, "d_keys_in[tile_base - 1]", "tile_state.keysBefore[tile_idx]")
    sizes = "allocations[0], allocation_sizes[0]"
    tree.replace(f"{DISPATCH}/dispatch_scan_by_key.hpp", sizes, f"{sizes}, d_keys_in, tile_size, stream")
    # A predicate may give any true value, and its results are added up.
    for name in ["select_if", "three_way_partition"]:
        tree.substitute(f"agent/agent_{name}.hpp", r"\bselect_\w*op\(items\[ITEM\]\)", r"bool(\g<0>)")
    # A count that does not fit is refused, where a parameter of type int would have cut it short.
    refusal = "if (wide_count > INT_MAX) return hipErrorInvalidValue; const int num_items = wide_count;"
    tree.substitute("device/device_*", r"^( +)int( +)num_items([,)])", r"\1long long\2wide_count\3")
    tree.begin_bodies("device/device_*", r"long long +wide_count", refusal)


def add_own_algorithms(tree: HeaderTree) -> None:
    needed = ["block/radix_rank_sort_operations", "iterator/arg_index_input_iterator"]
    includes = "".join(f'#include "../../{name}.hpp"\n' for name in needed) + f"#include <{OWN}/own_calls.hpp>\n"
    for name, calls in OWN_CALLS.items():
        file = f"{DISPATCH}/dispatch_{name}.hpp"
        tree.replace(file, "\nCUB_NAMESPACE_BEGIN", f"\n{includes}CUB_NAMESPACE_BEGIN")
        for struct, call in calls.items():
            head = rf"^struct Dispatch{struct}\b.*?\sDispatch\("
            change = with_own_call("d_temp_storage, temp_storage_bytes", call, TILE_TYPES.get(struct))
            tree.edit_bodies(file, head, change)
