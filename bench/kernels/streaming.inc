KERNEL triad(GLOBAL float *a, GLOBAL const float *b, GLOBAL const float *c, float s, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) a[i] = b[i] + s * c[i];
}

KERNEL gridStride(GLOBAL float *a, GLOBAL const float *b, GLOBAL const float *c, float s, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) a[i] = b[i] + s * c[i];
}

KERNEL blend4(GLOBAL float4 *__restrict__ out, GLOBAL const float4 *__restrict__ a, GLOBAL const float4 *__restrict__ b,
              float t, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float4 p = a[i], q = b[i];
  out[i] = make_float4(p.x + t * (q.x - p.x), p.y + t * (q.y - p.y), p.z + t * (q.z - p.z), fmaxf(p.w, q.w));
}

KERNEL particles(GLOBAL Particle *out, GLOBAL const Particle *in, float dt, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  Particle p = in[i];
  p.vz -= dt / p.mass;
  p.x += p.vx * dt;
  p.y += p.vy * dt;
  p.z += p.vz * dt;
  if (p.vz < -0.5f) {
    p.vz = -0.9f * p.vz;
    p.bounces++;
  }
  out[i] = p;
}

KERNEL axpby(GLOBAL double *z, GLOBAL const double *x, GLOBAL const double *y, double a, double b, unsigned long n) {
  size_t stride = (size_t)gridDim.x * blockDim.x;
  for (size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride) z[i] = a * x[i] + b * y[i];
}

KERNEL grayscale(GLOBAL unsigned char *gray, GLOBAL const unsigned char *rgb, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) gray[i] = (77 * rgb[3 * i] + 150 * rgb[3 * i + 1] + 29 * rgb[3 * i + 2]) >> 8;
}

KERNEL halfGelu(GLOBAL unsigned short *out, GLOBAL const unsigned short *in, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float x = loadHalf(in, i);
  storeHalf(out, i, 0.5f * x * (1.0f + tanhf(0.7978846f * (x + 0.044715f * x * x * x))));
}

KERNEL bump(GLOBAL int *counters) { counters[threadIdx.x] += 1; }
