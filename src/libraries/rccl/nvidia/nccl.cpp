// A rank on an NVIDIA GPU. NCCL has RCCL's signatures and values, with CUDA's streams.
#include "libraries/rccl/nvidia/nccl.hpp"

#include "libraries/native/library.hpp"
#include "libraries/rccl/core/error.hpp"

#include <atomic>
#include <cstring>

namespace hiptide::rccl {
namespace {

#define FROM_NCCL(name) decltype(::nccl##name) *name = library.function("nccl" #name)

struct Nccl {
  native::Library library{{.title = "NCCL",
                           .files = {"libnccl.so.2"},
                           .package = "NVIDIA's libnccl2, 2.18 or later",
                           .variable = "HIPTIDE_NCCL",
                           .isOfCuda = true,
                           .hasOurNames = true}};
  FROM_NCCL(AllGather);
  FROM_NCCL(AllReduce);
  FROM_NCCL(Broadcast);
  FROM_NCCL(CommAbort);
  FROM_NCCL(CommCount);
  FROM_NCCL(CommDestroy);
  FROM_NCCL(CommFinalize);
  FROM_NCCL(CommGetAsyncError);
  FROM_NCCL(CommInitRank);
  FROM_NCCL(CommSplit);
  FROM_NCCL(CommUserRank);
  FROM_NCCL(GetErrorString);
  FROM_NCCL(GetLastError);
  FROM_NCCL(GetUniqueId);
  FROM_NCCL(GroupEnd);
  FROM_NCCL(GroupStart);
  FROM_NCCL(Recv);
  FROM_NCCL(RedOpCreatePreMulSum);
  FROM_NCCL(RedOpDestroy);
  FROM_NCCL(Reduce);
  FROM_NCCL(ReduceScatter);
  FROM_NCCL(Send);
};

const Nccl &nccl() {
  static const auto *const one = new Nccl;
  return *one;
}

void checkNccl(ncclResult_t result) {
  if (result != ncclSuccess)
    throw Error(result, std::string("NCCL: ") + nccl().GetErrorString(result) + ". " + nccl().GetLastError(nullptr));
}

void enter(const native::Device &device) {
  require(device.enter(), "the device has been reset", ncclUnhandledCudaError);
}

/// Older releases and GPUs have no eight-bit floats, which need only be bytes to be moved.
ncclDataType_t typeForNccl(const Operation &operation) {
  if (!operation.reduces() && sizeOf(operation.type) == 1) return ncclUint8;
  if (operation.type == hiptideFloat8e4m3Ocp) return ncclFloat8e4m3;
  return operation.type == hiptideFloat8e5m2Ocp ? ncclFloat8e5m2 : operation.type;
}

int ask(decltype(ncclCommCount) *question, ncclComm_t comm) {
  int answer = 0;
  checkNccl(question(comm, &answer));
  return answer;
}

class GpuEngine final : public Engine {
public:
  GpuEngine(const native::Device &device, ncclComm_t comm)
      : Engine(ask(nccl().CommUserRank, comm), ask(nccl().CommCount, comm)), device(device), comm(comm) {}

  void check(const Operation &operation) override {
    require(!operation.reduces() || (operation.type != ncclFloat8e4m3 && operation.type != ncclFloat8e5m2),
            "NCCL cannot reduce eight-bit floats of the FNUZ formats: build for gfx950, or use hiptideFloat8e4m3Ocp");
  }

  native::Body takeTurn(std::shared_ptr<const Batch> batch) override {
    return [this, keeper = shared_from_this(), batch = std::move(batch)](const native::Run &run) {
      const auto queueEach = [&] {
        for (const Operation &each : *batch) queue(each, static_cast<hipStream_t>(run.cudaStream));
      };
      batch->size() == 1 ? queueEach() : inGroupOfNccl(queueEach);
    };
  }

  Maker split(int color, int key) override {
    return [this, keeper = shared_from_this(), color, key]() -> std::shared_ptr<Engine> {
      enter(device);
      ncclComm_t part = nullptr;
      checkNccl(nccl().CommSplit(live(), color, key, &part, nullptr));
      return part != nullptr ? std::make_shared<GpuEngine>(device, part) : nullptr;
    };
  }

  ncclResult_t state() override {
    ncclResult_t result = ncclSuccess;
    checkNccl(nccl().CommGetAsyncError(live(), &result));
    return result;
  }

  void finalize() override {
    enter(device);
    checkNccl(nccl().CommFinalize(live()));
  }

  void destroy() override { end(nccl().CommDestroy); }
  void abort() override { end(nccl().CommAbort); }

private:
  [[nodiscard]] ncclComm_t live() const {
    ncclComm_t current = comm;
    require(current != nullptr, "the communicator is destroyed", ncclInvalidUsage);
    return current;
  }

  void end(decltype(ncclCommDestroy) *how) {
    ncclComm_t last = comm.exchange(nullptr);
    if (device.enter()) checkNccl(how(last));
  }

  void queue(const Operation &operation, hipStream_t stream) const {
    if (!operation.factor) return checkNccl(queueWith(operation.reduction, operation, stream));
    Factor factor = *operation.factor;
    const bool isOnDevice = factor.onDevice != nullptr;
    ncclRedOp_t op{};
    checkNccl(nccl().RedOpCreatePreMulSum(&op, isOnDevice ? const_cast<void *>(factor.onDevice) : &factor.bits,
                                          typeForNccl(operation),
                                          isOnDevice ? ncclScalarDevice : ncclScalarHostImmediate, live()));
    const ncclResult_t result = queueWith(op, operation, stream);
    checkNccl(nccl().RedOpDestroy(op, live()));
    checkNccl(result);
  }

  ncclResult_t queueWith(ncclRedOp_t op, const Operation &operation, hipStream_t stream) const {
    const ncclDataType_t type = typeForNccl(operation);
    const void *input = operation.input;
    void *output = operation.output;
    const size_t count = operation.count;
    switch (operation.kind) {
    case Kind::AllReduce: return nccl().AllReduce(input, output, count, type, op, live(), stream);
    case Kind::Reduce: return nccl().Reduce(input, output, count, type, op, operation.peer, live(), stream);
    case Kind::ReduceScatter: return nccl().ReduceScatter(input, output, count, type, op, live(), stream);
    case Kind::Broadcast: return nccl().Broadcast(input, output, count, type, operation.peer, live(), stream);
    case Kind::AllGather: return nccl().AllGather(input, output, count, type, live(), stream);
    case Kind::Send: return nccl().Send(input, count, type, operation.peer, live(), stream);
    case Kind::Receive: return nccl().Recv(output, count, type, operation.peer, live(), stream);
    }
    return ncclInternalError;
  }

  const native::Device device;
  std::atomic<ncclComm_t> comm;
};

} // namespace

std::shared_ptr<Engine> connectGpus(const Joiner &joiner) {
  // Whatever can fail comes before the gathering, where the other ranks notice it.
  const Nccl &library = nccl();
  enter(joiner.device);
  ncclUniqueId id{};
  if (joiner.rank == 0) checkNccl(library.GetUniqueId(&id));
  joiner.gather({id.internal, sizeof id}).front().copy(id.internal, sizeof id);
  ncclComm_t comm = nullptr;
  checkNccl(library.CommInitRank(&comm, joiner.size, id, joiner.rank));
  return std::make_shared<GpuEngine>(joiner.device, comm);
}

void inGroupOfNccl(const std::function<void()> &queueWork) {
  checkNccl(nccl().GroupStart());
  try {
    queueWork();
  } catch (...) {
    nccl().GroupEnd();
    throw;
  }
  checkNccl(nccl().GroupEnd());
}

} // namespace hiptide::rccl
