#include "tools/hiptide/precompile.hpp"

#include "code_object/architecture.hpp"
#include "code_object/code_object.hpp"
#include "support/files.hpp"
#include "tools/common/hip_check.hpp"

#include <array>
#include <atomic>
#include <charconv>
#include <hiptide/precompile.h>
#include <iostream>
#include <memory>
#include <thread>

namespace hiptide {
namespace {

using BlockShape = std::array<unsigned, 3>;
constexpr BlockShape anyShape{0, 0, 0};

struct Request {
  Words files;
  std::vector<BlockShape> shapes{anyShape};
  std::string namePart;
};

struct Variant {
  std::string kernel;
  hipFunction_t function;
  BlockShape shape;
};

uint64_t threadsIn(const BlockShape &shape) { return uint64_t{shape[0]} * shape[1] * shape[2]; }

BlockShape parseShape(const std::string &text) {
  const Words extents = split(text, ",x");
  BlockShape shape{1, 1, 1};
  bool isValid = !extents.empty() && extents.size() <= shape.size();
  for (size_t axis = 0; isValid && axis < extents.size(); ++axis) {
    const char *const end = extents[axis].data() + extents[axis].size();
    const auto [stop, error] = std::from_chars(extents[axis].data(), end, shape[axis]);
    isValid = error == std::errc{} && stop == end && shape[axis] > 0 && shape[axis] <= maxThreadsPerBlock;
  }
  if (!isValid || threadsIn(shape) > maxThreadsPerBlock)
    throw std::runtime_error("'" + text + "' is no block shape: give X[,Y[,Z]] with 1 to " +
                             std::to_string(maxThreadsPerBlock) + " work-items in all");
  return shape;
}

Request parseRequest(const Words &arguments) {
  Request request;
  for (const std::string &argument : arguments) {
    const std::string value = argument.substr(argument.find('=') + 1);
    if (argument.starts_with("--block="))
      request.shapes.push_back(parseShape(value));
    else if (argument.starts_with("--kernel="))
      request.namePart = value;
    else if (argument.starts_with('-'))
      throw std::runtime_error("unknown option '" + argument + "'; try hiptide --help");
    else
      request.files.push_back(argument);
  }
  if (request.files.empty()) throw std::runtime_error("name an executable, a shared library or a code object");
  return request;
}

/// Clang starts each embedded code object on a page, in memory and so in the file.
std::vector<std::string_view> findCodeObjects(std::string_view file) {
  constexpr size_t pageBytes = 4096;
  std::vector<std::string_view> found;
  for (size_t offset = 0; offset < file.size(); offset += pageBytes)
    if (startsLikeCodeObject(file.substr(offset))) found.push_back(file.substr(offset));
  return found;
}

/// Each compilation is a process of its own, so threads keep all cores busy. Gives the number that failed.
size_t compileAll(const std::vector<Variant> &variants, int device) {
  std::atomic<size_t> next = 0;
  std::atomic<size_t> failures = 0;
  const auto work = [&] {
    const hipError_t selected = hipSetDevice(device);
    for (size_t index = 0; (index = next++) < variants.size();) {
      const auto &[kernel, function, shape] = variants[index];
      const hipError_t error =
          selected != hipSuccess ? selected : hiptideFuncPrecompile(function, shape[0], shape[1], shape[2]);
      if (error == hipSuccess) continue;
      std::cerr << "hiptide: cannot compile " + kernel + ": " + hipGetErrorString(error) + "\n";
      ++failures;
    }
  };
  std::vector<std::jthread> workers(std::max(1U, std::thread::hardware_concurrency()));
  for (std::jthread &worker : workers) worker = std::jthread(work);
  workers.clear();
  return failures;
}

size_t precompileFile(const std::string &path, const Request &request, int device) {
  const std::string bytes = readFile(path);
  std::vector<std::shared_ptr<void>> modules;
  std::vector<Variant> variants;
  for (const std::string_view image : findCodeObjects(bytes)) {
    // This checks the size against the file, which the runtime cannot do from an address.
    const CodeObject object = readCodeObject(image);
    hipModule_t module = nullptr;
    checkHip(hipModuleLoadData(&module, image.data()), "load the device code in " + path);
    modules.emplace_back(module, hipModuleUnload);
    for (const KernelDescriptor &kernel : object.kernels) {
      if (kernel.name.find(request.namePart) == std::string::npos) continue;
      hipFunction_t function = nullptr;
      checkHip(hipModuleGetFunction(&function, module, kernel.name.c_str()), "find the kernel " + kernel.name);
      for (const BlockShape &shape : request.shapes)
        if (threadsIn(shape) <= kernel.maxThreadsPerBlock) variants.push_back({kernel.name, function, shape});
    }
  }
  if (variants.empty())
    throw std::runtime_error(path + " holds no kernel " +
                             (modules.empty() ? "from Hiptide's hipcc" : "named like '" + request.namePart + "'"));

  const size_t failures = compileAll(variants, device);
  std::cout << path << ": " << variants.size() - failures << " of " << variants.size() << " kernel variants ready for "
            << propertiesOf(device).name << '\n';
  return failures;
}

} // namespace

void precompile(const Words &arguments) {
  const Request request = parseRequest(arguments);
  size_t failures = 0;
  for (int device = 0; device < deviceCount(); ++device) {
    checkHip(hipSetDevice(device), "use device " + std::to_string(device));
    for (const std::string &path : request.files) failures += precompileFile(path, request, device);
  }
  if (failures > 0) throw std::runtime_error(std::to_string(failures) + " kernel variants did not compile");
}

} // namespace hiptide
