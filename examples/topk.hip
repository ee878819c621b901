// Finds the five best scores in each row: values only, indices only, and both. It checks them against a sort on the
// host.
#include <hiptide/topk.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <random>
#include <vector>

constexpr size_t rows = 4;
constexpr size_t length = 50000;
constexpr size_t k = 5;

void check(hiptide::Outcome outcome) {
  if (outcome == hipSuccess) return;
  std::fprintf(stderr, "error: %s\n", outcome.cause);
  std::exit(1);
}
void check(hipError_t error) { check(hiptide::Outcome{error, hipGetErrorString(error)}); }

template <class Element> Element *allocate(size_t count) {
  Element *start = nullptr;
  check(hipMalloc(&start, count * sizeof(Element)));
  return start;
}

/// An output that was left out is not compared.
template <class Element> bool matches(const Element *output, const std::vector<Element> &wanted) {
  if (output == nullptr) return true;
  std::vector<Element> got(wanted.size());
  check(hipMemcpy(got.data(), output, got.size() * sizeof(Element), hipMemcpyDeviceToHost));
  return got == wanted;
}

int main() {
  // So few different scores make ties, which go to the lower index.
  std::vector<float> scores(rows * length);
  std::generate(scores.begin(), scores.end(), [random = std::minstd_rand()]() mutable { return random() % 20000; });
  float *input = allocate<float>(scores.size());
  check(hipMemcpy(input, scores.data(), scores.size() * sizeof(float), hipMemcpyHostToDevice));

  std::vector<float> wantedValues;
  std::vector<int> wantedIndices, order(length);
  for (size_t row = 0; row < rows; ++row) {
    const float *score = &scores[row * length];
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(),
              [&](int a, int b) { return score[a] != score[b] ? score[a] > score[b] : a < b; });
    for (size_t place = 0; place < k; ++place) {
      wantedValues.push_back(score[order[place]]);
      wantedIndices.push_back(order[place]);
    }
  }

  const auto run = [&](const char *name, bool wantsValues, bool wantsIndices) {
    hiptide::TopK<float, int> call;
    call.input = input;
    call.rows = hiptide::Rows::along(-1, {rows, length});
    call.k = k;
    if (wantsValues) call.values = allocate<float>(rows * k);
    if (wantsIndices) call.indices = allocate<int>(rows * k);
    size_t bytes = 0;
    check(hiptide::topkWorkspaceSize(call, &bytes));
    char *workspace = allocate<char>(bytes);
    check(hiptide::topk(call, workspace, bytes));

    const bool isRight = matches(call.values, wantedValues) && matches(call.indices, wantedIndices);
    std::printf("%-12s %s, with a workspace of %zu bytes\n", name, isRight ? "right" : "WRONG", bytes);
    check(hipFree(workspace));
    check(hipFree(call.indices));
    check(hipFree(call.values));
    return isRight;
  };
  const bool areRight = run("values only", true, false) && run("indices only", false, true) && run("both", true, true);
  check(hipFree(input));
  return areRight ? 0 : 1;
}
