#include "libraries/rccl/core/threads.hpp"

#include "libraries/rccl/core/error.hpp"
#include "support/environment.hpp"

#include <csignal>
#include <thread>

namespace hiptide::rccl {

void startThread(std::function<void()> body) {
  std::thread([body = std::move(body)] {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    body();
  }).detach();
}

std::chrono::seconds timeout() {
  const std::string text = environment("HIPTIDE_RCCL_TIMEOUT");
  if (text.empty()) return std::chrono::minutes(30);
  const uint64_t seconds = parseNumber(text).value_or(0);
  require(seconds >= 1 && seconds <= 1'000'000'000, "HIPTIDE_RCCL_TIMEOUT must be from 1 to 1000000000 seconds");
  return std::chrono::seconds(seconds);
}

} // namespace hiptide::rccl
