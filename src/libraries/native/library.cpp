#include "libraries/native/library.hpp"

#include <cstdlib>
#include <dlfcn.h>

namespace hiptide::native {
namespace {

std::string environment(const std::string &variable) {
  const char *value = std::getenv(variable.c_str());
  return value != nullptr ? value : "";
}

std::vector<std::string> candidatesFor(const Library::Description &description) {
  if (const std::string chosen = environment(description.variable); !chosen.empty()) return {chosen};
  std::vector<std::string> candidates = description.files;
  if (description.isOfCuda)
    for (const std::string &root : {environment("CUDA_PATH"), environment("CUDA_HOME"), std::string("/usr/local/cuda")})
      for (const std::string &file : description.files)
        if (!root.empty()) candidates.push_back(root + "/lib64/" + file);
  return candidates;
}

[[noreturn]] void refuse(const Library::Description &description, const std::string &cause) {
  reportOnce(description.title + " cannot be used (" + cause + "): install " + description.package +
             (description.variable.empty() ? "" : ", or set " + description.variable + " to its file"));
  throw Failure(hipErrorSharedObjectInitFailed);
}

} // namespace

Library::Library(Description given) : description(std::move(given)) {
  std::string firstCause;
  for (const std::string &file : candidatesFor(description)) {
    handle = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL | RTLD_NODELETE);
    if (handle != nullptr) return;
    const char *cause = dlerror();
    if (firstCause.empty()) firstCause = cause;
  }
  refuse(description, firstCause);
}

Library::Function Library::optionalFunction(const std::string &name) const { return {dlsym(handle, name.c_str())}; }

Library::Function Library::function(const std::string &name) const {
  const Function found = optionalFunction(name);
  if (found.address == nullptr) refuse(description, "it has no function " + name);
  return found;
}

} // namespace hiptide::native
