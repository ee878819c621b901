// The device's memory is its own, and only clauses and routines move data.
#include "expect.h"

#include <hip/hip_runtime_api.h>

#include <cmath>
#include <complex>
#include <numeric>
#include <vector>

namespace {

void checkSeparateMemory() {
  int values[4] = {1, 2, 3, 4};
#pragma omp target data map(to : values)
  {
    values[0] = 10;
#pragma omp target map(tofrom : values)
    values[1] += values[0];
    EXPECT_EQ(values[1], 2);
#pragma omp target update from(values[1 : 1])
    EXPECT_EQ(values[1], 3);
#pragma omp target map(always, tofrom : values)
    values[2] += values[0];
    EXPECT_EQ(values[2], 13);
#pragma omp target
    values[3] = 0;
  }
  EXPECT_EQ(values[3], 4);
  EXPECT_EQ(omp_target_is_present(values, omp_get_default_device()), 0);
}

void checkCounting() {
  std::vector<int> storage(100, 1);
  int *values = storage.data();
#pragma omp target enter data map(to : values[50 : 10])
#pragma omp target enter data map(to : values[50 : 10])
#pragma omp target
  values[55] = 7;
#pragma omp target exit data map(from : values[50 : 10])
  EXPECT_EQ(values[55], 1);
#pragma omp target exit data map(from : values[50 : 10])
  EXPECT_EQ(values[55], 7);
}

void checkStridedUpdate(int rows) {
  int grid[6][8] = {};
#pragma omp target data map(to : grid)
  {
#pragma omp target teams distribute parallel for collapse(2)
    for (int row = 0; row < 6; ++row)
      for (int column = 0; column < 8; ++column) grid[row][column] = 1;
#pragma omp target update from(grid[1 : rows : 2][1 : 3 : 3])
  }
  EXPECT_EQ(std::accumulate(&grid[0][0], &grid[0][0] + 48, 0), 9);
  EXPECT_EQ(grid[1][1] + grid[3][4] + grid[5][7], 3);
}

struct List {
  int count;
  double *values;
};
#pragma omp declare mapper(List list) map(list, list.values[0 : list.count])

void checkMappers() {
  double first[2] = {1, 2};
  double second[3] = {3, 4, 5};
  List lists[2] = {{2, first}, {3, second}};
#pragma omp target map(lists[0 : 2])
  for (List &list : lists) list.values[--list.count] *= 10;
  EXPECT_EQ(first[1] + second[2], 70);
  EXPECT_EQ(lists[1].count, 2);
  EXPECT_EQ(lists[1].values == second, true);
}

double threes[8] = {3, 3, 3, 3, 3, 3, 3, 3};

/// It maps what its pointer points to, and never the pointer.
template <bool MapsScale> class Scaler {
public:
  Scaler() {
#pragma omp target enter data map(to : values[0 : 8]) if (!MapsScale)
#pragma omp target enter data map(to : values[0 : 8], scale) if (MapsScale)
  }
  void unmap() {
#pragma omp target exit data map(delete : values[0 : 8], scale)
  }
  [[nodiscard]] double at(int index) const { return scale * values[index]; }

private:
  double scale = 2;
  double *values = threes;
};

template <bool MapsScale> void checkLoosePointers() {
  Scaler<MapsScale> scaler;
  double sum = 0;
#pragma omp target teams loop reduction(+ : sum)
  for (int index = 0; index < 8; ++index) sum += scaler.at(index);
  EXPECT_EQ(sum, 48);
  scaler.unmap();
}

struct Shape {
  explicit Shape(double side) : side(side) {}
  [[nodiscard]] virtual double area() const { return side * side; }
  double side;
};

struct Half : Shape {
  using Shape::Shape;
  [[nodiscard]] double area() const override { return Shape::area() / 2; }
};

#pragma omp begin declare target
double chooseSide() { return std::sqrt(16.0); }
#pragma omp end declare target

} // namespace

#pragma omp begin declare target
Half constructed(chooseSide());
int counter = 5;
#pragma omp end declare target
int linked[2] = {1, 2};
#pragma omp declare target link(linked)

namespace {

void checkDeclaredVariables() {
  double area = 0;
  counter = 100;
#pragma omp target map(area, linked)
  {
    const Shape *volatile shape = &constructed;
    area = shape->area();
    linked[1] += ++counter;
  }
#pragma omp target update from(counter)
  EXPECT_EQ(area, 8);
  EXPECT_EQ(counter, 6);
  EXPECT_EQ(linked[1], 8);
}

void checkCopiesAndCaptures() {
  int table[3] = {1, 2, 3};
  int total = 0;
  std::complex<double> product(0, 1);
  auto add = [&](int amount) { total += amount; };
#pragma omp target firstprivate(table) map(total, product)
  {
    add(table[2] = 30);
    product *= std::exp(std::complex<double>(0, 0)) * product;
  }
  EXPECT_EQ(table[2], 3);
  EXPECT_EQ(total, 30);
  EXPECT_EQ(product.real(), -1);
}

void checkDependences() {
  int first = 1;
  int second = 0;
#pragma omp target enter data map(to : first, second) nowait depend(out : first)
#pragma omp target map(alloc : first) nowait depend(inout : first)
  first *= 6;
#pragma omp target map(alloc : first, second) nowait depend(inout : first)
  second = first + 1;
#pragma omp target exit data map(from : first, second) nowait depend(inout : first)
#pragma omp taskwait
  EXPECT_EQ(second, 7);
}

void checkPointersOfHip() {
  const int device = omp_get_default_device();
  int *fromHip = nullptr;
  EXPECT_EQ(hipMalloc(&fromHip, 4 * sizeof(int)), hipSuccess);
  int values[4] = {1, 2, 3, 4};
  int *mapped = values;
#pragma omp target data map(mapped[0 : 4]) use_device_ptr(mapped)
  {
    EXPECT_EQ(hipMemcpy(fromHip, mapped, sizeof values, hipMemcpyDeviceToDevice), hipSuccess);
    EXPECT_EQ(hipDeviceSynchronize(), hipSuccess);
#pragma omp target is_device_ptr(fromHip, mapped)
    mapped[0] = fromHip[3] * 10;
  }
  EXPECT_EQ(values[0], 40);

  EXPECT_EQ(omp_target_associate_ptr(values, fromHip, sizeof values, 0, device), 0);
#pragma omp target update from(values)
  EXPECT_EQ(values[0], 1);
  EXPECT_EQ(omp_target_disassociate_ptr(values, device), 0);
  const size_t volume[] = {2, 1};
  const size_t column[] = {0, 1};
  const size_t origin[] = {0, 0};
  const size_t extents[] = {2, 2};
  EXPECT_EQ(omp_target_memcpy_rect(values, fromHip, sizeof(int), 2, volume, origin, column, extents, extents,
                                   omp_get_initial_device(), device),
            0);
  EXPECT_EQ(values[0] * 10 + values[2], 24);
  omp_target_free(fromHip, device);
  EXPECT_EQ(hipGetLastError(), hipSuccess);
}

void checkInterop() {
  omp_interop_t interop = omp_interop_none;
  auto *memory = static_cast<char *>(omp_target_alloc(1, omp_get_default_device()));
#pragma omp interop init(targetsync : interop)
  auto *stream = static_cast<hipStream_t>(omp_get_interop_ptr(interop, omp_ipr_targetsync, nullptr));
  EXPECT_EQ(stream != nullptr, true);
  EXPECT_EQ(hipMemsetAsync(memory, 9, 1, stream), hipSuccess);
#pragma omp interop destroy(interop)
  char value = 0;
  omp_target_memcpy(&value, memory, 1, 0, 0, omp_get_initial_device(), omp_get_default_device());
  EXPECT_EQ(value, 9);
  omp_target_free(memory, omp_get_default_device());
}

} // namespace

int main() {
  checkSeparateMemory();
  checkCounting();
  checkStridedUpdate(3);
  checkMappers();
  checkLoosePointers<false>();
  checkLoosePointers<true>();
  checkDeclaredVariables();
  checkCopiesAndCaptures();
  checkDependences();
  checkPointersOfHip();
  checkInterop();
  return verdict();
}
