KERNEL stencil(GLOBAL float *out, GLOBAL const float *in, int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < 1 || y < 1 || x >= width - 1 || y >= height - 1) return;
  int i = y * width + x;
  out[i] = 0.25f * (in[i - 1] + in[i + 1] + in[i - width] + in[i + width]) - in[i];
}

KERNEL transpose(GLOBAL float *out, GLOBAL const float *in, int width, int height) {
  __shared__ float tile[32][33];
  int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 32 + threadIdx.y;
  for (int j = 0; j < 32; j += 8) tile[threadIdx.y + j][threadIdx.x] = in[(y + j) * width + x];
  __syncthreads();
  x = blockIdx.y * 32 + threadIdx.x;
  y = blockIdx.x * 32 + threadIdx.y;
  for (int j = 0; j < 32; j += 8) out[(y + j) * height + x] = tile[threadIdx.x][threadIdx.y + j];
}

KERNEL heat3d(GLOBAL double *out, GLOBAL const double *in, int nx, int ny, int nz) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  int z = blockIdx.z * blockDim.z + threadIdx.z;
  if (x >= nx || y >= ny || z >= nz) return;
  int i = (z * ny + y) * nx + x;
  double centre = in[i];
  double west = x > 0 ? in[i - 1] : centre, east = x < nx - 1 ? in[i + 1] : centre;
  double south = y > 0 ? in[i - nx] : centre, north = y < ny - 1 ? in[i + nx] : centre;
  double below = z > 0 ? in[i - nx * ny] : centre, above = z < nz - 1 ? in[i + nx * ny] : centre;
  out[i] = centre + 0.1 * (west + east + south + north + below + above - 6 * centre);
}

KERNEL convolve(GLOBAL float *out, GLOBAL const float *in, GLOBAL const float *weights, int width, int height,
                int radius) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  float sum = 0;
  for (int dy = -radius; dy <= radius; ++dy) {
    for (int dx = -radius; dx <= radius; ++dx) {
      int column = min(max(x + dx, 0), width - 1), row = min(max(y + dy, 0), height - 1);
      sum += in[row * width + column] * weights[(dy + radius) * (2 * radius + 1) + dx + radius];
    }
  }
  out[y * width + x] = sum;
}

KERNEL sobelTiled(GLOBAL float *out, GLOBAL const float *in, int width, int height) {
  __shared__ float tile[18][18];
  int tx = threadIdx.x, ty = threadIdx.y;
  for (int i = ty * 16 + tx; i < 18 * 18; i += 256) {
    int column = blockIdx.x * 16 + i % 18 - 1, row = blockIdx.y * 16 + i / 18 - 1;
    bool inside = column >= 0 && column < width && row >= 0 && row < height;
    tile[i / 18][i % 18] = inside ? in[row * width + column] : 0.0f;
  }
  __syncthreads();
  float gx = tile[ty][tx + 2] + 2 * tile[ty + 1][tx + 2] + tile[ty + 2][tx + 2] - tile[ty][tx] - 2 * tile[ty + 1][tx] -
             tile[ty + 2][tx];
  float gy = tile[ty + 2][tx] + 2 * tile[ty + 2][tx + 1] + tile[ty + 2][tx + 2] - tile[ty][tx] - 2 * tile[ty][tx + 1] -
             tile[ty][tx + 2];
  int x = blockIdx.x * 16 + tx, y = blockIdx.y * 16 + ty;
  if (x < width && y < height) out[y * width + x] = sqrtf(gx * gx + gy * gy);
}

KERNEL life(GLOBAL unsigned char *next, GLOBAL const unsigned char *cells, int width, int height) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= width * height) return;
  int x = i % width, y = i / width;
  int left = (x + width - 1) % width, right = (x + 1) % width;
  int up = (y + height - 1) % height * width, down = (y + 1) % height * width;
  int alive = cells[up + left] + cells[up + x] + cells[up + right] + cells[y * width + left] +
              cells[y * width + right] + cells[down + left] + cells[down + x] + cells[down + right];
  next[i] = alive == 3 || (alive == 2 && cells[i]);
}

KERNEL maxPool(GLOBAL float *out, GLOBAL const float *in, GLOBAL const float *bias, int channels, int height, int width,
               int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int x = i % width, y = i / width % height, plane = i / (width * height);
  GLOBAL const float *corner = in + (plane * 2 * height + 2 * y) * 2 * width + 2 * x;
  float best = fmaxf(fmaxf(corner[0], corner[1]), fmaxf(corner[2 * width], corner[2 * width + 1]));
  out[i] = best + bias[plane % channels];
}

KERNEL median(GLOBAL float *out, GLOBAL const float *in, int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < 1 || y < 1 || x >= width - 1 || y >= height - 1) return;
  float window[9];
  for (int i = 0; i < 9; ++i) window[i] = in[(y + i / 3 - 1) * width + x + i % 3 - 1];
  for (int i = 0; i < 5; ++i) {
    int least = i;
    for (int j = i + 1; j < 9; ++j)
      if (window[j] < window[least]) least = j;
    float displaced = window[i];
    window[i] = window[least];
    window[least] = displaced;
  }
  out[y * width + x] = window[4];
}
