#include "trial.hpp"

#include <array>
#include <cfloat>
#include <dlfcn.h>
#include <tuple>

namespace {

constexpr double gapValue = -77;

size_t sizeOf(char letter) {
  if (letter == 'z') return 16;
  return letter == 's' || letter == 'i' ? 4 : 8;
}

template <class Visit> void visit(char letter, void *data, Visit visit) {
  switch (letter) {
  case 's': return visit(static_cast<float *>(data));
  case 'd': return visit(static_cast<double *>(data));
  case 'c': return visit(static_cast<std::complex<float> *>(data));
  case 'z': return visit(static_cast<Number *>(data));
  case 'i': return visit(static_cast<int32_t *>(data));
  default: return visit(static_cast<int64_t *>(data));
  }
}

std::shared_ptr<void> upload(const void *data, size_t bytes) {
  void *memory = nullptr;
  EXPECT_EQ(hipMalloc(&memory, bytes), hipSuccess);
  EXPECT_EQ(hipMemcpy(memory, data, bytes, hipMemcpyHostToDevice), hipSuccess);
  return {memory, hipFree};
}

template <class Real>
int invoke(void *function, const std::vector<double> &reals, const std::array<intptr_t, 26> &words) {
  // Integers and reals go in registers of their own, and a function ignores those that it has no parameters for.
  const auto call = [&](auto... each) {
    return reinterpret_cast<int (*)(Real, Real, Real, decltype(each)...)>(function)(reals[0], reals[1], reals[2],
                                                                                    each...);
  };
  return std::apply(call, words);
}

} // namespace

Array::Array(Kind kind, char letter, const std::vector<Matrix> &items)
    : kind(kind), letter(letter), rows(items[0].rows), columns(items[0].columns),
      leading(rows + (kind == Packed ? 0 : 1)), stride(leading * columns + (kind == Packed ? 0 : 3)),
      batch(int(items.size())) {
  std::vector<Number> all(size_t(stride) * batch, gapValue);
  for (int item = 0; item < batch; ++item)
    for (int column = 0; column < columns; ++column)
      for (int row = 0; row < rows; ++row) all[item * stride + column * leading + row] = items[item](row, column);
  std::vector<Number> bytes(all.size());
  visit(letter, bytes.data(), [&]<class T>(T *elements) {
    for (size_t index = 0; index < all.size(); ++index)
      if constexpr (std::is_arithmetic_v<T>)
        elements[index] = T(all[index].real());
      else
        elements[index] = T(all[index]);
  });
  memory = upload(bytes.data(), all.size() * sizeOf(letter));
  std::vector<void *> starts;
  for (int item = 0; item < batch; ++item)
    starts.push_back(static_cast<char *>(data()) + sizeOf(letter) * item * stride);
  pointers = upload(starts.data(), starts.size() * sizeof(void *));
}

Matrix Array::operator[](int item) const {
  std::vector<Number> bytes(stride);
  const size_t size = stride * sizeOf(letter);
  EXPECT_EQ(hipMemcpy(bytes.data(), static_cast<char *>(data()) + item * size, size, hipMemcpyDeviceToHost),
            hipSuccess);
  Matrix matrix(rows, columns);
  int spoiltGaps = 0;
  visit(letter, bytes.data(), [&](const auto *elements) {
    for (int index = 0; index < stride; ++index)
      if (index % leading < rows && index / leading < columns)
        matrix(index % leading, index / leading) = Number(elements[index]);
      else
        spoiltGaps += int(Number(elements[index]) != gapValue);
  });
  EXPECT_EQ(spoiltGaps, 0);
  return matrix;
}

void Array::appendTo(std::vector<intptr_t> &words, Form form) const {
  const bool isList = kind == Listed && form == Form::Batched;
  words.push_back(reinterpret_cast<intptr_t>(isList ? pointers.get() : data()));
  if (kind == Listed || kind == Strided) words.push_back(leading);
  if (form != Form::Plain && !isList && kind != Packed) words.push_back(stride);
}

void Trial::forEach(const std::vector<Form> &forms, const std::function<void(Trial &)> &test) {
  // It is slow to make on a GPU.
  static rocblas_handle handle = nullptr;
  if (handle == nullptr) ASSERT_EQ(rocblas_create_handle(&handle), rocblas_status_success);
  const auto run = [&](char letter, Form form, int n) {
    Trial trial{letter, form, n, form == Form::Plain ? 1 : 2, handle};
    SCOPED_TRACE(std::string("type ") + letter + ", form " + std::to_string(int(form)) + ", order " +
                 std::to_string(n));
    if (!testing::Test::HasFailure()) test(trial);
  };
  for (const Form form : forms) {
    for (const char letter : {'s', 'd', 'c', 'z'})
      for (const int n : {1, 6, 33}) run(letter, form, n);
    run("dcs"[int(form)], form, 130);
  }
}

Trial::Items Trial::random(int rows, int columns) {
  // Any type holds these exactly.
  const auto real = [&] { return double(int(generator() % 2048) * 2 - 2047) / 2048; };
  Items items;
  for (int item = 0; item < batch; ++item)
    items.emplace_back(rows, columns, [&](int, int) { return Number{real(), isComplex() ? real() : 0}; });
  return items;
}

Trial::Items Trial::positive() {
  Items items = random(n, n);
  for (Matrix &item : items) {
    item = item + item.adjoint();
    for (int index = 0; index < n; ++index) item(index, index) += int(4 * std::sqrt(n)) + 1;
  }
  return items;
}

Trial::Items Trial::storedIn(rocblas_fill uplo, Items items) {
  const bool isUpper = uplo == rocblas_fill_upper;
  for (Matrix &item : items)
    item = item.triangle(isUpper) + Matrix(item.rows, item.columns, [](int, int) { return 55; }).otherTriangle(isUpper);
  return items;
}

Array Trial::blank(Array::Kind kind, char type, int length) const {
  return {kind, type, Items(batch, Matrix(length, 1, [](int, int) { return 99; }))};
}

std::string Trial::rocsolverName(std::string routine) const {
  if (const size_t slash = routine.find('/'); slash != std::string::npos)
    routine = isComplex() ? routine.substr(slash + 1) : routine.substr(0, slash);
  const size_t end = routine.size() - (routine.ends_with("_64") ? 3 : 0);
  routine.insert(end, std::array{"", "_batched", "_strided_batched"}[int(form)]);
  return std::string("rocsolver_") + letter + routine;
}

void Trial::make(std::string name, Call call) const {
  std::replace(name.begin(), name.end(), '?', char(std::toupper(letter)));
  if (const size_t open = name.find('('), bar = name.find('|'), close = name.find(')'); open != std::string::npos)
    name.replace(open, close + 1 - open,
                 isComplex() ? name.substr(bar + 1, close - bar - 1) : name.substr(open + 1, bar - open - 1));
  void *function = dlsym(RTLD_DEFAULT, name.c_str());
  ASSERT_NE(function, nullptr) << name;
  call.add(intptr_t{batch});
  call.reals.resize(3);
  std::array<intptr_t, 26> words{};
  std::copy(call.words.begin(), call.words.end(), words.begin());
  EXPECT_EQ(isDouble() ? invoke<double>(function, call.reals, words) : invoke<float>(function, call.reals, words), 0)
      << name;
}

testing::AssertionResult Trial::near(const Matrix &actual, const Matrix &expected, double scale) const {
  const double error = (actual - expected).norm();
  const double allowed = (isDouble() ? DBL_EPSILON : FLT_EPSILON) * (4 * n + 40) * std::max(scale, expected.norm());
  if (error <= allowed) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "the error is " << error << ", and at most " << allowed << " is allowed";
}
