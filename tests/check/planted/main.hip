// Usage: planted_bugs NAME bug|twin. With no arguments, it lists the names.
#include "planted.hpp"

#include <cstdio>

std::map<std::string, Case> &cases() {
  static std::map<std::string, Case> all;
  return all;
}

int main(int count, char **arguments) {
  if (count != 3) {
    for (const auto &[name, run] : cases()) std::puts(name.c_str());
    return 0;
  }
  cases().at(arguments[1])(std::string(arguments[2]) == "bug");
  return hipDeviceSynchronize() == hipSuccess ? 0 : 1;
}
