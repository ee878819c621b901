KERNEL reduce(GLOBAL float *sums, GLOBAL const float *in, int n) {
  __shared__ float partial[256];
  unsigned t = threadIdx.x;
  int i = blockIdx.x * blockDim.x + t;
  partial[t] = i < n ? in[i] : 0.0f;
  __syncthreads();
  for (unsigned step = blockDim.x / 2; step > 0; step >>= 1) {
    if (t < step) partial[t] += partial[t + step];
    __syncthreads();
  }
  if (t == 0) sums[blockIdx.x] = partial[0];
}

KERNEL scan(GLOBAL int *out, GLOBAL const int *in) {
  __shared__ int running[256];
  int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  running[t] = in[i];
  __syncthreads();
  for (int offset = 1; offset < (int)blockDim.x; offset *= 2) {
    int earlier = t >= offset ? running[t - offset] : 0;
    __syncthreads();
    running[t] += earlier;
    __syncthreads();
  }
  out[i] = running[t];
}

KERNEL histogram(GLOBAL int *bins, GLOBAL const int *in, int perThread) {
  __shared__ int counts[256];
  counts[threadIdx.x] = 0;
  __syncthreads();
  int first = blockIdx.x * blockDim.x * perThread + threadIdx.x;
  for (int j = 0; j < perThread; ++j) atomicAdd(&counts[in[first + j * blockDim.x]], 1);
  __syncthreads();
  atomicAdd(&bins[threadIdx.x], counts[threadIdx.x]);
}

KERNEL reduceShuffle(GLOBAL float *sums, GLOBAL const float *in, int n) {
  __shared__ float partial[64];
  unsigned t = threadIdx.x;
  int i = blockIdx.x * blockDim.x + t;
  float sum = i < n ? in[i] : 0.0f;
  for (int offset = warpSize / 2; offset > 0; offset /= 2) sum += __shfl_xor(sum, offset);
  if (t % warpSize == 0) partial[t / warpSize] = sum;
  __syncthreads();
  if (t == 0) {
    for (unsigned wave = 1; wave < blockDim.x / warpSize; ++wave) sum += partial[wave];
    sums[blockIdx.x] = sum;
  }
}

KERNEL bitonic(GLOBAL int *out, GLOBAL const int *in) {
  __shared__ int keys[256];
  unsigned t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  keys[t] = in[i];
  __syncthreads();
  for (unsigned size = 2; size <= blockDim.x; size *= 2) {
    for (unsigned distance = size / 2; distance > 0; distance /= 2) {
      unsigned partner = t ^ distance;
      if (partner > t) {
        int mine = keys[t], theirs = keys[partner];
        if ((mine > theirs) == ((t & size) == 0)) {
          keys[t] = theirs;
          keys[partner] = mine;
        }
      }
      __syncthreads();
    }
  }
  out[i] = keys[t];
}

KERNEL softmax(GLOBAL float *out, GLOBAL const float *in, int columns) {
  __shared__ float scratch[128];
  int t = threadIdx.x;
  GLOBAL const float *row = in + (size_t)blockIdx.x * columns;
  float highest = -1e30f;
  for (int i = t; i < columns; i += blockDim.x) highest = fmaxf(highest, row[i]);
  scratch[t] = highest;
  __syncthreads();
  for (int step = 64; step > 0; step >>= 1) {
    if (t < step) scratch[t] = fmaxf(scratch[t], scratch[t + step]);
    __syncthreads();
  }
  highest = scratch[0];
  __syncthreads();
  float sum = 0;
  for (int i = t; i < columns; i += blockDim.x) sum += expf(row[i] - highest);
  scratch[t] = sum;
  __syncthreads();
  for (int step = 64; step > 0; step >>= 1) {
    if (t < step) scratch[t] += scratch[t + step];
    __syncthreads();
  }
  for (int i = t; i < columns; i += blockDim.x)
    out[(size_t)blockIdx.x * columns + i] = expf(row[i] - highest) / scratch[0];
}

KERNEL walsh(GLOBAL float *out, GLOBAL const float *in) {
  __shared__ float data[512];
  int t = threadIdx.x, base = blockIdx.x * 512;
  data[t] = in[base + t];
  data[t + 256] = in[base + t + 256];
  for (int stride = 256; stride > 0; stride >>= 1) {
    __syncthreads();
    int low = 2 * t - (t & (stride - 1));
    float a = data[low], b = data[low + stride];
    data[low] = a + b;
    data[low + stride] = a - b;
  }
  __syncthreads();
  out[base + t] = data[t];
  out[base + t + 256] = data[t + 256];
}
