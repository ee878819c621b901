// Loads and stores, in the cheapest form that the shape of the address allows:
//
//   the same in all lanes          one scalar access
//   the same in each run           a scalar load and a broadcast for each run
//   neighbours                     a vector access
//   close together, in any order   whole vectors over that window, and a shuffle
//   anything else                  a gather or scatter, or else a loop over the lanes
//
// An inactive lane never touches memory. A load may read the gaps between two active lanes, which cannot hold a page.
#include "compiler/cpu/cpu.hpp"
#include "compiler/cpu/tuning.hpp"
#include "compiler/cpu/widen/lane_loop.hpp"
#include "compiler/cpu/widen/operations.hpp"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/PatternMatch.h>

using namespace llvm;
using namespace llvm::PatternMatch;

namespace hiptide::cpu {
namespace {

/// The elements that some lanes of one run touch, counted from the lowest.
struct Window {
  unsigned firstLane = 0;
  int64_t start = 0; ///< In bytes from the first lane's address.
  unsigned used = 0;
  SmallVector<int, 16> positions;

  [[nodiscard]] unsigned length() const { return std::max<unsigned>(bit_ceil(used), positions.size()); }
};

class Access {
public:
  Access(WaveBuilder &builder, Instruction &instruction)
      : builder(builder), instruction(instruction), pointer(getLoadStorePointerOperand(&instruction)),
        shape(builder.shapes[pointer]), type(getLoadStoreType(&instruction)), isStore(isa<StoreInst>(instruction)),
        bytes(instruction.getDataLayout().getTypeStoreSize(type)), isLocal(isBlockLocal(pointer)),
        alignment(commonAlignment(getLoadStoreAlignment(&instruction), bytes)) {}

  Chunks emit() {
    if (instruction.getDataLayout().getTypeSizeInBits(type) != bytes * 8 || !isPowerOf2_64(bytes)) return laneByLane();
    if (!findWindows()) return scattered();
    Value *holds = ignoresWrapping() ? builder.getTrue() : builder.assumptionOf(pointer);
    if (builder.isMaskFull()) return builder.branch(holds, [&] { return inWindows({}); }, [&] { return laneByLane(); });

    const Chunks mask = builder.mask();
    const bool broadcasts = !isStore && all_of(windows, [](const Window &window) { return window.used == 1; });
    if (!broadcasts && !builder.target.hasMaskedAccess(bytes))
      return builder.branch(
          builder.CreateLogicalAnd(builder.everyOf(mask), holds), [&] { return inWindows({}); },
          [&] { return laneByLane(); });
    const auto masked = [&] {
      if (!isStore || builder.target.hasMaskRegisters()) return inWindows(mask);
      return builder.branch(builder.everyOf(mask), [&] { return inWindows({}); }, [&] { return inWindows(mask); });
    };
    return builder.branch(holds, masked, [&] { return laneByLane(); });
  }

  /// The value that all of a run load, for a load whose shape has runs.
  Chunks loadLeaders(unsigned run) {
    Chunks leaders;
    for (unsigned lane = 0; lane < shape.lanes(); lane += run) {
      Value *isActive = builder.getTrue();
      if (!builder.isMaskFull() && run < shape.lanes()) isActive = builder.anyIn(builder.mask(), lane, run);
      leaders.push_back(loadScalar(builder.scalarOf(pointer, lane), isActive));
    }
    return leaders;
  }

private:
  Chunks laneByLane() { return emitLaneByLane(builder, instruction); }

  bool findWindows() {
    if (shape.isVarying()) return false;
    const unsigned piece = std::min(shape.run, builder.layout.chunk);
    const auto size = static_cast<int64_t>(bytes);
    // Stores with gaps are masked, which is only quick with mask registers.
    const int64_t spread = isStore && !builder.target.hasMaskRegisters() ? 1 : tuning::maxWindowSpread;
    for (unsigned first = 0; first < shape.lanes(); first += piece) {
      const auto distance = [&](unsigned lane) {
        return static_cast<int64_t>(static_cast<uint64_t>(shape.distance(lane)) - shape.distance(first));
      };
      Window &window = windows.emplace_back(Window{.firstLane = first, .positions = {}});
      for (unsigned lane = first; lane < first + piece; ++lane) window.start = std::min(window.start, distance(lane));
      for (unsigned lane = first; lane < first + piece; ++lane) {
        const uint64_t offset = static_cast<uint64_t>(distance(lane)) - window.start;
        if (offset % size != 0 || offset / size >= static_cast<uint64_t>(spread * piece)) return false;
        window.positions.push_back(offset / size);
        window.used = std::max<unsigned>(window.used, offset / size + 1);
      }
    }
    return true;
  }

  /// In a small object, an offset that is right in its low 32 bits is right.
  [[nodiscard]] bool ignoresWrapping() const { return !shape.isExact() && shape.exactBits >= 32 && smallObject(); }

  [[nodiscard]] Value *smallObject() const {
    Value *object = getUnderlyingObject(pointer, 0);
    return isLocal && builder.shapes[object].isUniform() ? object : nullptr;
  }

  Value *addressOf(const Window &window) {
    Value *address = builder.scalarOf(pointer, window.firstLane);
    if (ignoresWrapping()) {
      Value *base = builder.scalarOf(smallObject());
      const auto low = [&](Value *value) { return builder.CreatePtrToInt(value, builder.getInt32Ty()); };
      address = builder.CreatePtrAdd(
          base, builder.CreateSExt(builder.CreateSub(low(address), low(base)), builder.getInt64Ty()));
    }
    return builder.offsetBy(address, builder.getInt64(window.start));
  }

  Value *loadScalar(Value *address, Value *isActive) {
    if (!isa<Constant>(isActive))
      address = builder.CreateSelect(
          isActive, address, builder.CreatePointerBitCastOrAddrSpaceCast(builder.buffer(0), address->getType()));
    LoadInst *load = builder.CreateAlignedLoad(type, address, alignment, instruction.isVolatile() && !isLocal);
    load->copyMetadata(instruction, LLVMContext::MD_invariant_load);
    return load;
  }

  /// `mask` is empty if all lanes are active.
  Chunks inWindows(const Chunks &mask) {
    const unsigned chunk = builder.layout.chunk;
    const Chunks stored = isStore ? builder.chunksOf(instruction.getOperand(0)) : Chunks();
    Chunks pieces, results;
    for (const Window &window : windows) {
      const auto pieceOf = [&](const Chunks &chunks) {
        return chunks.empty()
                   ? nullptr
                   : builder.slice(chunks[window.firstLane / chunk], window.firstLane % chunk, window.positions.size());
      };
      if (isStore) {
        storeWindow(window, pieceOf(stored), pieceOf(mask));
        continue;
      }
      pieces.push_back(loadWindow(window, pieceOf(mask)));
      if (pieces.size() * window.positions.size() == chunk)
        results.push_back(builder.concatenate(std::exchange(pieces, {})));
    }
    return results;
  }

  /// Splits the lanes into sets in which no two share an element. Each set gives, for each element, its lane or -1.
  static SmallVector<SmallVector<int, 16>, 1> layersOf(const Window &window) {
    SmallVector<SmallVector<int, 16>, 1> layers;
    for (const auto [lane, position] : enumerate(window.positions)) {
      auto *layer = find_if(layers, [&](const auto &lanes) { return lanes[position] < 0; });
      if (layer == layers.end()) layer = &layers.emplace_back(window.length(), -1);
      (*layer)[position] = lane;
    }
    return layers;
  }

  Value *maskOfLayer(const Window &window, SmallVector<int, 16> layer, Value *mask) {
    const int none = window.positions.size();
    if (!mask) mask = builder.CreateVectorSplat(none, builder.getTrue());
    std::ranges::replace(layer, -1, none);
    return builder.CreateShuffleVector(mask, Constant::getNullValue(mask->getType()), layer);
  }

  Value *loadWindow(const Window &window, Value *mask) {
    Value *address = addressOf(window);
    if (window.used == 1)
      return builder.CreateVectorSplat(window.positions.size(),
                                       loadScalar(address, mask ? builder.anyOf({mask}) : builder.getTrue()));
    Value *wanted = nullptr;
    if (mask) {
      wanted = builder.CreateOr(
          map_to_vector(layersOf(window), [&](const auto &layer) { return maskOfLayer(window, layer, mask); }));
    } else {
      SmallVector<Constant *> flags(window.length(), builder.getFalse());
      std::fill_n(flags.begin(), window.used, builder.getTrue());
      wanted = ConstantVector::get(flags);
    }
    Type *vector = FixedVectorType::get(type, window.length());
    Value *loaded = match(wanted, m_AllOnes())
                        ? static_cast<Value *>(builder.CreateAlignedLoad(vector, address, alignment))
                        : builder.CreateMaskedLoad(vector, address, alignment, wanted);
    return builder.CreateShuffleVector(loaded, window.positions);
  }

  void storeWindow(const Window &window, Value *values, Value *mask) {
    Value *address = addressOf(window);
    for (const auto &layer : layersOf(window)) {
      Value *placed = builder.CreateShuffleVector(values, layer);
      Value *wanted = maskOfLayer(window, layer, mask);
      if (match(wanted, m_AllOnes()))
        builder.CreateAlignedStore(placed, address, alignment);
      else
        builder.CreateMaskedStore(placed, address, alignment, wanted);
    }
  }

  Chunks scattered() {
    if (isStore ? !builder.target.hasScatter(bytes) : !builder.target.hasGather(bytes)) return laneByLane();
    const Chunks addresses = addressChunks();
    const Chunks mask = builder.mask();
    if (!isStore)
      return builder.eachChunk([&](unsigned index) {
        return builder.CreateMaskedGather(builder.chunkType(type), addresses[index], alignment, mask[index]);
      });
    for (const auto [values, address, active] : zip(builder.chunksOf(instruction.getOperand(0)), addresses, mask))
      builder.CreateMaskedScatter(values, address, alignment, active);
    return {};
  }

  /// The instructions take a scalar base and signed 32-bit indices, which is half the work of whole pointers.
  Chunks addressChunks() {
    SmallMapVector<Value *, APInt, 4> terms;
    APInt constant(64, 0);
    Value *root = pointer;
    while (!builder.shapes[root].isUniform()) {
      const auto *address = dyn_cast<GEPOperator>(root);
      if (!address || !address->collectOffset(instruction.getDataLayout(), 64, terms, constant))
        return builder.chunksOf(pointer);
      root = address->getOperand(0);
    }
    Value *base = builder.offsetBy(builder.scalarOf(root), builder.getInt(constant));
    Type *narrow = builder.chunkType(builder.getInt32Ty());
    Type *wide = builder.chunkType(builder.getInt64Ty());
    if (isLocal) {
      Chunks offsets = builder.splat(builder.getInt32(0));
      for (const auto &[index, scale] : terms)
        for (const auto [offset, chunk] : zip(offsets, builder.chunksOf(index)))
          offset = builder.CreateAdd(offset, builder.CreateMul(builder.CreateSExtOrTrunc(chunk, narrow),
                                                               ConstantInt::get(narrow, scale.trunc(32))));
      return builder.eachChunk(
          [&](unsigned index) { return builder.CreatePtrAdd(base, builder.CreateSExt(offsets[index], wide)); });
    }

    terms.remove_if([&](const auto &term) {
      if (!builder.shapes[term.first].isUniform()) return false;
      base = builder.CreatePtrAdd(
          base, builder.CreateMul(builder.CreateSExt(builder.scalarOf(term.first), builder.getInt64Ty()),
                                  builder.getInt(term.second)));
      return true;
    });
    Value *index = nullptr;
    if (terms.size() != 1 || !match(terms.front().first, m_ZExtOrSExt(m_Value(index))) ||
        !index->getType()->isIntegerTy(32) || terms.front().second.ugt(8))
      return builder.chunksOf(pointer);
    Type *element = ArrayType::get(builder.getInt8Ty(), terms.front().second.getZExtValue());
    // An unsigned index is a signed one from the middle of its range.
    const uint32_t bias = match(terms.front().first, m_SExtLike(m_Value())) ? 0 : 1U << 31;
    if (bias) base = builder.CreateConstGEP1_64(element, base, bias);
    return map_to_vector<4>(builder.chunksOf(index), [&](Value *chunk) {
      return builder.CreateGEP(element, base, builder.CreateSExt(builder.CreateXor(chunk, bias), wide));
    });
  }

  WaveBuilder &builder;
  Instruction &instruction;
  Value *pointer;
  const Shape &shape;
  Type *type;
  bool isStore;
  uint64_t bytes;
  bool isLocal;
  Align alignment;
  SmallVector<Window, 4> windows;
};

/// Masked accesses cannot be volatile, so fences keep the optimizer from merging them or moving them out of a loop.
Chunks emitOrdered(WaveBuilder &builder, Instruction &instruction) {
  const bool isOrdered = instruction.isVolatile() && !isBlockLocal(getLoadStorePointerOperand(&instruction));
  if (isOrdered) builder.CreateFence(AtomicOrdering::SequentiallyConsistent, SyncScope::SingleThread);
  Chunks result = Access(builder, instruction).emit();
  if (isOrdered) builder.CreateFence(AtomicOrdering::SequentiallyConsistent, SyncScope::SingleThread);
  return result;
}

} // namespace

void widenLoad(WaveBuilder &builder, LoadInst &load) {
  if (load.use_empty()) return;
  const Shape &shape = builder.shapes[&load];
  if (shape.isVarying())
    builder.setChunks(&load, emitOrdered(builder, load));
  else
    builder.setLeaders(&load, Access(builder, load).loadLeaders(shape.run));
}

void widenStore(WaveBuilder &builder, StoreInst &store) {
  if (!builder.shapes[store.getPointerOperand()].isUniform()) {
    emitOrdered(builder, store);
    return;
  }
  builder.CreateAlignedStore(createLastActive(builder, store.getValueOperand()),
                             builder.scalarOf(store.getPointerOperand()), store.getAlign(), store.isVolatile());
}

} // namespace hiptide::cpu
