#include "reference/wave.hpp"

namespace hiptide::random_kernels {
namespace {

uint64_t ballot(const WaveOperands &operands) {
  uint64_t votes = 0;
  for (unsigned lane = 0; lane < operands.values.size(); ++lane) votes |= operands.values[lane] << lane;
  return votes;
}

unsigned sourceLane(WaveCall call, unsigned self, unsigned operand, unsigned width) {
  const unsigned inGroup = self % width;
  const unsigned groupStart = self - inGroup;
  switch (call) {
  case WaveCall::Up: return operand > inGroup ? self : self - operand;
  case WaveCall::Down: return inGroup + operand >= width ? self : self + operand;
  case WaveCall::Xor: return (self ^ operand) >= groupStart + width ? self : self ^ operand;
  default: return groupStart + (operand % width);
  }
}

} // namespace

Value waveResult(const Statement &call, const WaveOperands &operands, unsigned lane) {
  switch (call.waveCall) {
  case WaveCall::Ballot: return ballot(operands);
  case WaveCall::Any: return ballot(operands) != 0 ? 1 : 0;
  case WaveCall::All: return ballot(operands) == operands.active ? 1 : 0;
  case WaveCall::ActiveMask: return operands.active;
  case WaveCall::FirstLane: return operands.values[std::countr_zero(operands.active)];
  default: return operands.values[sourceLane(call.waveCall, lane, operands.lanes[lane] % 64, call.width)];
  }
}

} // namespace hiptide::random_kernels
