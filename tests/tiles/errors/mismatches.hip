// Shapes and types that do not fit are refused with a message that says so.
// RUN: not %hipcc --cuda-device-only -fsyntax-only -ferror-limit=0 %s 2>&1 | FileCheck %s
#include <hiptide/tile.hpp>

using namespace hiptide::tiles;

// CHECK-DAG: error: {{.*}}Shape<2, 3>, {{.*}}Shape<3, 2>{{.*}} shape mismatch: the tiles must have the same shape
// CHECK-DAG: error: {{.*}} shape mismatch: a has as many columns as b has rows
// CHECK-DAG: error: {{.*}} shape mismatch: a reshape keeps the number of elements
// CHECK-DAG: error: {{.*}} shape mismatch: the tile and the array must have the same number of axes
// CHECK-DAG: error: {{.*}} shape mismatch: a view has the axes of its tile, and is no larger along any
// CHECK-DAG: error: {{.*}} shape mismatch: counting from the last axis
// CHECK-DAG: error: {{.*}} shape mismatch: the matrix must be square
// CHECK-DAG: error: {{.*}} type mismatch: convert the tile with tile_astype
// CHECK-DAG: error: {{.*}} a const or broadcast tile cannot be written
// CHECK-DAG: error: {{.*}} a tile must fit in 63 KiB of LDS
__global__ void wrong(Array<float> x) {
  Block block;
  auto a = tile_zeros<float, 2, 3>(block);
  a += tile_transpose(a);
  tile_matmul(a, a);
  tile_reshape<7>(a);
  tile_store(x, a);
  tile_view<3, 3>(a);
  tile_broadcast<2, 4>(a);
  tile_cholesky(a);
  tile_store(x, tile_zeros<int, 4>(block));
  tile_broadcast<4, 2, 3>(a)(0, 0, 0) = 1;
  tile_zeros<double, 100, 100>(block);
}

// Each of these would otherwise give a wrong value in silence.
// CHECK-DAG: error: conditional expression is ambiguous
// CHECK-DAG: error: {{.*}} a named element cannot be changed
// CHECK-DAG: error: {{.*}} a view cannot be copied
// CHECK-DAG: error: {{.*}} 'isWritable': a const or broadcast tile cannot be written
__global__ void treacherous(Array<float> x) {
  Block block;
  x[0] = x[1] > 0 ? x[1] : 0;
  auto &&element = x[2];
  element = 1;
  const auto a = tile_zeros<float, 5>(block);
  auto view = tile_view<3>(a);
  auto copy = view;
  view += 1;
}
