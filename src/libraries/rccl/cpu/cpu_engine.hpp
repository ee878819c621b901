#pragma once

#include "libraries/rccl/core/engine.hpp"

namespace hiptide::rccl {

std::shared_ptr<Engine> connectCpus(const Joiner &joiner);

/// For each of `size` ranks of this process, a way to gather that needs no socket.
std::vector<Gather> gathersInProcess(int size);

} // namespace hiptide::rccl
