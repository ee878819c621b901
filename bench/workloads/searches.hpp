#pragma once

#include "harness/harness.hpp"

namespace hiptide::bench {

inline Result runBinarySearch(int scale) {
  const int size = 100000, n = (1 << 19) * scale - 1;
  Ints sorted = randomInts(size, 20);
  std::partial_sum(sorted.begin(), sorted.end(), sorted.begin());
  const Ints wanted = randomInts(n, sorted.back() + 100);
  Buffer<int> dplaces{Ints(n)}, dsorted{sorted}, dwanted{wanted};
  const double ms = medianMs([&] {
    LAUNCH(binarySearch, cover(n, 256), Extent{256}, dplaces.handle, dsorted.handle, dwanted.handle, size, n);
  });
  const Ints places = dplaces.read();
  return {ms, holdsForSample(n, [&](size_t i) {
            return places[i] == std::lower_bound(sorted.begin(), sorted.end(), wanted[i]) - sorted.begin();
          })};
}

inline Result runHashProbe(int scale) {
  const unsigned size = 200003;
  const int keyLimit = 1 << 18, n = (1 << 20) * scale - 1;
  Ints table(size, -1), slotOfKey(keyLimit, -1);
  for (const int key : randomInts(size * 3 / 4, keyLimit)) {
    unsigned slot = key * 0x9e3779b1U % size;
    while (table[slot] >= 0 && table[slot] != key) slot = (slot + 1) % size;
    table[slot] = key;
    slotOfKey[key] = int(slot);
  }
  const Ints wanted = randomInts(n, keyLimit);
  Buffer<int> dslots{Ints(n)}, dtable{table}, dwanted{wanted};
  const double ms = medianMs(
      [&] { LAUNCH(hashProbe, cover(n, 256), Extent{256}, dslots.handle, dtable.handle, dwanted.handle, size, n); });
  const Ints slots = dslots.read();
  return {ms, holdsForAll(n, [&](size_t i) { return slots[i] == slotOfKey[wanted[i]]; })};
}

inline Result runKmeans(int scale) {
  const int dimensions = 16, clusters = 24, n = 100000 * scale;
  const Floats points = randomFloats(size_t(n) * dimensions, 0, 1),
               centres = randomFloats(size_t(clusters) * dimensions, 0, 1);
  Buffer<float> dpoints{points}, dcentres{centres};
  Buffer<int> dcluster{Ints(n)};
  const double ms = medianMs([&] {
    LAUNCH(kmeans, cover(n, 256), Extent{256}, dcluster.handle, dpoints.handle, dcentres.handle, dimensions, clusters,
           n);
  });
  const Ints cluster = dcluster.read();
  return {ms, holdsForSample(n, [&](size_t i) {
            Doubles distances(clusters);
            for (size_t j = 0; j < centres.size(); ++j)
              distances[j / dimensions] += std::pow(points[j % dimensions * n + i] - centres[j], 2);
            return unsigned(cluster[i]) < clusters &&
                   near(distances[cluster[i]], *std::min_element(distances.begin(), distances.end()), 1e-5);
          })};
}

inline Result runNearest(int scale) {
  const int count = 500, n = 16000 * scale;
  const Ints queries = randomInts(2 * size_t(n), 2000), points = randomInts(2 * size_t(count), 2000);
  Buffer<int> dsums{Ints(n)}, dqueries{queries}, dpoints{points};
  const double ms = medianMs(
      [&] { LAUNCH(nearest, cover(n, 128), Extent{128}, dsums.handle, dqueries.handle, dpoints.handle, count, n); });
  const Ints sums = dsums.read();
  return {ms, holdsForSample(n, [&](size_t i) {
            Ints distances(count);
            for (size_t j = 0; j < points.size(); ++j) {
              const int difference = points[j] - queries[2 * i + j % 2];
              distances[j / 2] += difference * difference;
            }
            std::partial_sort(distances.begin(), distances.begin() + 8, distances.end());
            int sum = 0;
            for (int k = 0; k < 8; ++k) sum += (k + 1) * distances[k];
            return sums[i] == sum;
          })};
}

inline Result runFrontier(int scale) {
  const int n = (1 << 19) * scale, current = 1;
  Ints starts{0};
  for (const int degree : randomInts(n, 13)) starts.push_back(starts.back() + degree);
  const Ints level = randomInts(n, 5), edges = randomInts(starts.back(), n);
  Buffer<int> dreached{Ints(n)}, dlevel{level}, dstarts{starts}, dedges{edges};
  const double ms = medianMs([&] {
    LAUNCH(frontier, cover(n, 512), Extent{512}, dreached.handle, dlevel.handle, dstarts.handle, dedges.handle, current,
           n);
  });
  Ints reached(n);
  for (int node = 0; node < n; ++node)
    for (int e = starts[node]; level[node] == current && e < starts[node + 1]; ++e)
      reached[edges[e]] |= level[edges[e]] > current;
  return {ms, dreached.read() == reached};
}

} // namespace hiptide::bench
