#pragma once

#include "libraries/rccl/core/engine.hpp"

namespace hiptide::rccl {

std::shared_ptr<Engine> connectGpus(const Joiner &joiner);

/// What `queueWork` gives NCCL starts together. Otherwise its first call would wait for a rank of this very thread.
void inGroupOfNccl(const std::function<void()> &queueWork);

} // namespace hiptide::rccl
