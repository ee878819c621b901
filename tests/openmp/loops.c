// Every way of sharing out a loop runs each iteration once, and reductions and `lastprivate` give the serial result.
#include "expect.h"

#include <stdlib.h>
#include <string.h>

#define PRAGMA(...) _Pragma(#__VA_ARGS__)

enum { Room = 70000 };
static int hits[Room];

static void expectEachOnce(int count, int line) {
  int wrong = 0;
  for (int index = 0; index < Room; ++index) wrong += hits[index] != (index < count);
  EXPECT_EQ(wrong == 0 ? line : -count, line);
  memset(hits, 0, sizeof hits);
}

#define CHECK_LOOP(Index, ...)                                                                                         \
  do {                                                                                                                 \
    Index last = 0;                                                                                                    \
    PRAGMA(omp target __VA_ARGS__ lastprivate(last) map(last, hits))                                                   \
    for (Index index = 0; index < (Index)count; ++index) {                                                             \
      hits[index] += 1;                                                                                                \
      last = index * 3;                                                                                                \
    }                                                                                                                  \
    expectEachOnce(count, __LINE__);                                                                                   \
    if (count > 0) EXPECT_EQ(last, (count - 1) * 3);                                                                   \
  } while (0)

static void checkSchedules(int count) {
  CHECK_LOOP(int, teams distribute parallel for);
  CHECK_LOOP(unsigned, teams distribute parallel for simd num_teams(3) thread_limit(96));
  CHECK_LOOP(long, teams distribute parallel for dist_schedule(static, 100) schedule(static, 7));
  CHECK_LOOP(size_t, teams distribute parallel for dist_schedule(static) schedule(static));
  CHECK_LOOP(int, teams distribute parallel for schedule(dynamic, 5));
  CHECK_LOOP(int, teams distribute parallel for if (parallel : count % 2));
  CHECK_LOOP(int, teams distribute);
  CHECK_LOOP(unsigned, teams distribute simd num_teams(7) dist_schedule(static, 3));
  CHECK_LOOP(int, parallel for schedule(guided) num_threads(33));
}

struct Range {
  float low;
  short high;
};

#pragma omp declare reduction(span : struct Range : omp_out =                                                          \
                                  (struct Range){omp_in.low < omp_out.low ? omp_in.low : omp_out.low,                  \
                                                     omp_in.high > omp_out.high ? omp_in.high : omp_out.high})         \
    initializer(omp_priv = {1e9F, -1})

static void checkReductions(int count) {
  double sum = 5;
  char any = 0;
  int bins[3] = {0};
  struct Range range = {1e9F, -1};
#pragma omp target teams distribute parallel for reduction(+ : sum, bins) reduction(| : any) reduction(span : range)
  for (int index = 0; index < count; ++index) {
    sum += index;
    bins[index % 3] += 1;
    any |= index == 256;
    if (index + 2 < range.low) range.low = index + 2;
    if (index % 1000 > range.high) range.high = index % 1000;
  }
  const double expected = 5 + count * (count - 1.0) / 2;
  EXPECT_EQ(sum, expected);
  EXPECT_EQ(bins[0] + bins[1] + bins[2], count);
  EXPECT_EQ(bins[2] * 3, count - count % 3);
  EXPECT_EQ(any, count > 256);
  EXPECT_EQ(range.low, count > 0 ? 2 : 1e9F);
  EXPECT_EQ(range.high, count > 1000 ? 999 : count - 1);

  sum = 5;
#pragma omp target teams distribute reduction(+ : sum)
  for (int index = 0; index < count; ++index) sum += index;
  EXPECT_EQ(sum, expected);
}

static void checkCollapsedLoops(void) {
#pragma omp target teams loop collapse(2) map(hits)
  for (int row = 36; row >= 0; row -= 2)
    for (int column = 0; column < 53; ++column) hits[row / 2 * 53 + column] += 1;
  expectEachOnce(19 * 53, __LINE__);
}

static void checkOrderedLoop(void) {
  unsigned hash = 0;
  unsigned expected = 0;
#pragma omp target parallel for ordered map(hash)
  for (int index = 0; index < 300; ++index) {
#pragma omp ordered
    hash = hash * 31 + index;
  }
  for (int index = 0; index < 300; ++index) expected = expected * 31 + index;
  EXPECT_EQ(hash, expected);
}

int main(void) {
  const int counts[] = {0, 1, 257, 69999};
  for (int index = 0; index < 4; ++index) {
    checkSchedules(counts[index]);
    checkReductions(counts[index]);
  }
  checkCollapsedLoops();
  checkOrderedLoop();
  return verdict();
}
