#include "libraries/sparse/nvidia/staging.hpp"

#include "libraries/sparse/nvidia/driver.hpp"

#include <algorithm>

namespace hiptide::sparse {
namespace {

size_t spanOf(const Array &array) {
  return array.lines == 0 ? 0 : ((array.lines - 1) * array.pitch + array.count) * array.elementBytes;
}

class Staging {
public:
  explicit Staging(void *cudaStream) : cudaStream(cudaStream) {}

  void bring(Array &array) {
    // An array that is both an operand and the result must stay one, or its old values would be sent back too.
    const auto isSame = [&](const Copy &other) {
      return other.onDevice == array.data && spanOf(*other.array) == spanOf(array);
    };
    const auto same = std::ranges::find_if(copies, isSame);
    const bool isNew = same == copies.end();
    // An open result may have room for far more than is written, and those pages are never touched.
    const Copy copy{&array, array.as<std::byte>(),
                    isNew ? std::shared_ptr<std::byte[]>(new std::byte[spanOf(array)]) : same->onHost};
    copies.push_back(copy);
    array.data = copy.onHost.get();
    if (!array.isOpen || !array.isWritten) copyBytes(array.data, copy.onDevice, spanOf(array), cudaStream);
  }

  void sendResults() const {
    for (const Copy &copy : copies) {
      const Array &array = *copy.array;
      // Between the lines there may be another call's data.
      for (int64_t line = 0; line < array.lines && array.isWritten; ++line) {
        const size_t start = line * array.pitch * array.elementBytes;
        copyBytes(copy.onDevice + start, copy.onHost.get() + start, array.count * array.elementBytes, cudaStream);
      }
    }
  }

private:
  struct Copy {
    Array *array;
    std::byte *onDevice;
    std::shared_ptr<std::byte[]> onHost;
  };

  void *cudaStream;
  std::vector<Copy> copies;
};

} // namespace

void stageOnHost(Problem problem, void *cudaStream, const std::function<void(Problem &)> &work) {
  Staging staging(cudaStream);
  const std::vector<Array *> arrays = problem.arrays();
  // The offsets tell how long the open arrays are.
  for (Array *array : arrays)
    if (!array->isOpen) staging.bring(*array);
  waitFor(cudaStream);
  for (Sparse *matrix : problem.matrices()) findEntries(*matrix);
  for (Array *array : arrays)
    if (array->isOpen) staging.bring(*array);
  waitFor(cudaStream);
  work(problem);
  staging.sendResults();
  waitFor(cudaStream);
}

} // namespace hiptide::sparse
