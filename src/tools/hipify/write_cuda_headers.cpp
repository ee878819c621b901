// A step of the build: writes the headers under CUDA's names that hipcc offers to CUDA source.
//
// Each includes the HIP header that takes its place, and the names of its part of the table as macros. What a macro
// cannot express is in include/hiptide/cuda/PART.h, which comes first and so can override any name.
#include "support/files.hpp"
#include "tools/common/tool_main.hpp"
#include "tools/hipify/name_table.hpp"

namespace hiptide::hipify {
namespace {

void writeHeader(const std::filesystem::path &path, const std::string &body) {
  create_directories(path.parent_path());
  writeFileAtomically(path, "// Generated from hipify's table of names.\n#pragma once\n\n" + body);
}

std::string definitions(const NameTable::Part &part) {
  const std::string additions = "<hiptide/cuda/" + part.title + ".h>";
  std::string text = "#if __has_include(" + additions + ")\n#include " + additions + "\n#endif\n\n";
  for (const Rename &name : part.names)
    if (!name.isMissing) text += "#ifndef " + name.cuda + "\n#define " + name.cuda + " " + name.hip + "\n#endif\n";
  return text;
}

std::string forwarding(const Rename &header, const NameTable::Part &part) {
  std::string text;
  if (part.title == "blas") text += "#ifndef HIPBLAS_USE_HIP_HALF\n#define HIPBLAS_USE_HIP_HALF\n#endif\n";
  // AMD's libraries would take these macros for NVIDIA's compiler.
  const Words hidden{"__CUDACC__", "__CUDA_ARCH__", "__NVCC__"};
  for (const std::string &macro : hidden) text += "#pragma push_macro(\"" + macro + "\")\n#undef " + macro + "\n";
  text += "#include <" + header.hip + ">\n";
  for (const std::string &macro : hidden) text += "#pragma pop_macro(\"" + macro + "\")\n";
  // As in CUDA, a library's header brings the runtime's types along. The driver's API stands alone.
  if (!isOneOf(part.title, "runtime driver rtc")) text += "#include <cuda_runtime_api.h>\n";
  if (isOneOf(part.title, "blas fft sparse")) text += "#include <cuComplex.h>\n";
  if (part.title == "blas") text += "#ifdef __cplusplus\n#include <cuda_bf16.h>\n#include <cuda_fp16.h>\n#endif\n";
  return text + "#include <hiptide_names/" + part.title + ".h>\n";
}

/// For a header that HIP lacks. A refusal keeps the search from going on to a toolkit in a system folder.
std::string ownOrRefusal(const Rename &header, const std::string &refusal) {
  const std::string own = "<hiptide/cuda/only/" + header.cuda + ">";
  return "#if __has_include(" + own + ")\n#include " + own + "\n#else\n#error \"" + header.cuda + " " + refusal +
         "\"\n#endif\n";
}

std::string bodyOf(const Rename &header, const NameTable::Part &part) {
  if (header.isMissing) return ownOrRefusal(header, "is not supported");
  return "#if __has_include(<" + header.hip + ">)\n" + forwarding(header, part) + "#else\n" +
         ownOrRefusal(header, "needs " + header.hip + ", which is not installed") + "#endif\n";
}

/// In the toolkit's folder a header may meet a host compiler, which has not been told the dialect. hipcc looks no
/// further into it than into a real toolkit's.
std::string forToolkit(const std::string &body) {
  return "#if !defined(__HIP__) && !defined(HIPTIDE_CUDA)\n#define HIPTIDE_CUDA\n#endif\n"
         "#ifndef HIPTIDE_LISTING_HEADERS\n" +
         body + "#endif\n";
}

void writeAllHeaders(const Words &arguments) {
  const std::filesystem::path folder = arguments.at(0);
  const std::filesystem::path toolkitFolder = arguments.at(1);
  writeHeader(toolkitFolder / "crt/host_config.h", "");
  for (const NameTable::Part &part : NameTable::get().parts()) {
    // Programs ask with __has_include for the other libraries that HIP lacks.
    if (part.headers.empty() || part.title == "missing") continue;
    writeHeader(folder / "hiptide_names" / (part.title + ".h"), definitions(part));
    for (const Rename &header : part.headers) {
      writeHeader(folder / header.cuda, bodyOf(header, part));
      writeHeader(toolkitFolder / header.cuda, forToolkit(bodyOf(header, part)));
    }
  }
}

} // namespace
} // namespace hiptide::hipify

int main(int argc, char **argv) {
  return hiptide::toolMain("write-cuda-headers", argc, argv, hiptide::hipify::writeAllHeaders);
}
