// Copies and fills in host memory, cut into pieces that threads can share like the blocks of a kernel.
#pragma once

#include "runtime/core/queue.hpp"

namespace hiptide::cpu {

uint64_t pieceCount(const Copy &copy);
uint64_t pieceCount(const Fill &fill);

void transfer(const Copy &copy, uint64_t firstPiece, uint64_t count);
void transfer(const Fill &fill, uint64_t firstPiece, uint64_t count);

} // namespace hiptide::cpu
