// A native library that is opened at run time, so that a program needs only those of the devices that it uses.
//
//     struct Fftw {
//       Library library{{.title = "FFTW", .files = {"libfftw3.so.3"}, .package = "libfftw3-double3", ...}};
//       void (*cleanUp)() = library.function("fftw_cleanup");
//     };
//     static const Fftw fftw; // In a function. If this throws, the next call tries again.
#pragma once

#include "libraries/native/failure.hpp"

#include <vector>

namespace hiptide::native {

class Library {
public:
  struct Description {
    std::string title;              ///< "cuBLAS"
    std::vector<std::string> files; ///< Names or paths, in order of preference.
    std::string package;            ///< Completes "install ...".
    std::string variable{};         ///< An environment variable that names the file to use instead, if it is set.
    bool isOfCuda = false;          ///< Also looks in the lib64 folder of `CUDA_PATH`, `CUDA_HOME` and /usr/local/cuda.
    bool isPrivate = false;         ///< Opens a copy, whose variables the program does not share.
    bool hasOurNames = false;       ///< Its calls of its own functions must not come to ours of the same names.
  };

  /// Converts to any pointer to a function.
  struct Function {
    void *address;
    template <class Signature> operator Signature *() const { return reinterpret_cast<Signature *>(address); }
  };

  /// If no file opens, this names the package on standard error and throws. A library is never closed.
  explicit Library(Description description);

  /// Likewise if the function is absent.
  [[nodiscard]] Function function(const std::string &name) const;
  /// Null if it is absent.
  [[nodiscard]] Function optionalFunction(const std::string &name) const;

  /// Says on standard error why the library cannot be used, and throws.
  [[noreturn]] void refuse(const std::string &cause) const;

private:
  void replaceWithCopy();

  Description description;
  void *handle = nullptr;
};

} // namespace hiptide::native
