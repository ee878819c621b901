KERNEL binarySearch(GLOBAL int *places, GLOBAL const int *sorted, GLOBAL const int *wanted, int size, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int key = wanted[i], low = 0, high = size;
  while (low < high) {
    int middle = (low + high) / 2;
    if (sorted[middle] < key)
      low = middle + 1;
    else
      high = middle;
  }
  places[i] = low;
}

KERNEL hashProbe(GLOBAL int *slots, GLOBAL const int *table, GLOBAL const int *wanted, unsigned size, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int key = wanted[i];
  for (unsigned slot = key * 0x9e3779b1U % size;; slot = (slot + 1) % size) {
    int found = table[slot];
    if (found == key || found < 0) {
      slots[i] = found < 0 ? -1 : (int)slot;
      return;
    }
  }
}

KERNEL kmeans(GLOBAL int *cluster, GLOBAL const float *points, GLOBAL const float *centres, int dimensions,
              int clusters, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float least = 1e30f;
  int best = 0;
  for (int c = 0; c < clusters; ++c) {
    float distance = 0;
    for (int d = 0; d < dimensions; ++d) {
      float difference = points[d * n + i] - centres[c * dimensions + d];
      distance += difference * difference;
    }
    if (distance < least) {
      least = distance;
      best = c;
    }
  }
  cluster[i] = best;
}

KERNEL nearest(GLOBAL int *sums, GLOBAL const int *queries, GLOBAL const int *points, int count, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int best[8];
  for (int k = 0; k < 8; ++k) best[k] = 0x7fffffff;
  for (int j = 0; j < count; ++j) {
    int dx = points[2 * j] - queries[2 * i], dy = points[2 * j + 1] - queries[2 * i + 1];
    int distance = dx * dx + dy * dy;
    if (distance >= best[7]) continue;
    int k = 7;
    for (; k > 0 && best[k - 1] > distance; --k) best[k] = best[k - 1];
    best[k] = distance;
  }
  int sum = 0;
  for (int k = 0; k < 8; ++k) sum += (k + 1) * best[k];
  sums[i] = sum;
}

KERNEL frontier(GLOBAL int *reached, GLOBAL const int *level, GLOBAL const int *starts, GLOBAL const int *edges,
                int current, int n) {
  int node = blockIdx.x * blockDim.x + threadIdx.x;
  if (node >= n || level[node] != current) return;
  for (int e = starts[node]; e < starts[node + 1]; ++e)
    if (level[edges[e]] > current) reached[edges[e]] = 1;
}
