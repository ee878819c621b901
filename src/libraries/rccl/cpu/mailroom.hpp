// Messages between ranks in one process. Whichever of sender and receiver comes second copies from buffer to buffer.
#pragma once

#include "libraries/rccl/core/transport.hpp"

namespace hiptide::rccl {

/// Ranks that give the same name share a mailroom, for as long as one of them keeps its end.
std::shared_ptr<Transport> enterMailroom(const std::string &name, int rank, int size);

} // namespace hiptide::rccl
