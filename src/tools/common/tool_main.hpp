#pragma once

#include "tools/common/text.hpp"

#include <exception>
#include <iostream>

namespace hiptide {

/// The `main` of a small tool. An exception becomes one line on standard error and the exit status 1.
inline int toolMain(const char *name, int argc, char **argv, void (*run)(const Words &arguments)) {
  try {
    run({argv + 1, argv + argc});
    return std::cout.flush() ? 0 : 1;
  } catch (const std::exception &error) {
    std::cerr << name << ": error: " << error.what() << '\n';
    return 1;
  }
}

} // namespace hiptide
