#pragma once

#include "libraries/hiprtc/program.hpp"

namespace hiptide::rtc {

/// Bitcode of several programs, which the compiler joins into one code object.
class Linker {
public:
  void add(hiprtcJITInputType type, std::string bitcode);
  void addFile(hiprtcJITInputType type, const std::filesystem::path &path);
  void link();

  std::string code;

private:
  std::vector<std::string> inputs;
};

} // namespace hiptide::rtc
