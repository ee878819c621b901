KERNEL gemmNaive(GLOBAL float *c, GLOBAL const float *a, GLOBAL const float *b, int m, int n) {
  int col = blockIdx.x * blockDim.x + threadIdx.x;
  int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= m || col >= n) return;
  float sum = 0;
  for (int k = 0; k < n; ++k) sum += a[row * n + k] * b[k * n + col];
  c[row * n + col] = sum;
}

KERNEL gemmTiled(GLOBAL float *c, GLOBAL const float *a, GLOBAL const float *b, int m, int n) {
  __shared__ float tileA[16][16], tileB[16][16];
  int tx = threadIdx.x, ty = threadIdx.y;
  int col = blockIdx.x * 16 + tx, row = blockIdx.y * 16 + ty;
  float sum = 0;
  for (int start = 0; start < n; start += 16) {
    tileA[ty][tx] = a[row * n + start + tx];
    tileB[ty][tx] = b[(start + ty) * n + col];
    __syncthreads();
    for (int k = 0; k < 16; ++k) sum += tileA[ty][k] * tileB[k][tx];
    __syncthreads();
  }
  if (row < m) c[row * n + col] = sum;
}

KERNEL spmv(GLOBAL float *y, GLOBAL const int *starts, GLOBAL const int *columns, GLOBAL const float *values,
            GLOBAL const float *x, int rows) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  float sum = 0;
  for (int j = starts[row]; j < starts[row + 1]; ++j) sum += values[j] * x[columns[j]];
  y[row] = sum;
}

KERNEL gemmRegisters(GLOBAL float *c, GLOBAL const float *a, GLOBAL const float *b, int n) {
  __shared__ float tileA[16][64], tileB[16][64];
  int tx = threadIdx.x, ty = threadIdx.y, firstRow = blockIdx.y * 64, firstColumn = blockIdx.x * 64;
  float sums[4][4] = {{0}};
  for (int start = 0; start < n; start += 16) {
    for (int i = 0; i < 4; ++i) {
      tileA[tx][ty + 16 * i] = a[(firstRow + ty + 16 * i) * n + start + tx];
      tileB[ty][tx + 16 * i] = b[(start + ty) * n + firstColumn + tx + 16 * i];
    }
    __syncthreads();
    for (int k = 0; k < 16; ++k)
      for (int i = 0; i < 4; ++i)
        for (int j = 0; j < 4; ++j) sums[i][j] += tileA[k][ty * 4 + i] * tileB[k][tx * 4 + j];
    __syncthreads();
  }
  for (int i = 0; i < 4; ++i)
    for (int j = 0; j < 4; ++j) c[(firstRow + ty * 4 + i) * n + firstColumn + tx * 4 + j] = sums[i][j];
}

KERNEL gemv(GLOBAL double *y, GLOBAL const double *a, GLOBAL const double *x, int rows, int columns) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  double sum = 0;
  for (int k = 0; k < columns; ++k) sum += a[(size_t)row * columns + k] * x[k];
  y[row] = sum;
}
