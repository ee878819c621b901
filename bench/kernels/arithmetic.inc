KERNEL nbody(GLOBAL float *pull, GLOBAL const float *x, GLOBAL const float *y, GLOBAL const float *z, int sources) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float px = x[i], py = y[i], pz = z[i], ax = 0, ay = 0, az = 0;
  for (int j = 0; j < sources; ++j) {
    float dx = x[j] - px, dy = y[j] - py, dz = z[j] - pz;
    float inverse = rsqrtf(dx * dx + dy * dy + dz * dz + 0.01f);
    float weight = inverse * inverse * inverse;
    ax += dx * weight;
    ay += dy * weight;
    az += dz * weight;
  }
  pull[i] = sqrtf(ax * ax + ay * ay + az * az);
}

KERNEL options(GLOBAL float *call, GLOBAL const float *price, GLOBAL const float *strike, GLOBAL const float *years,
               int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const float rate = 0.02f, volatility = 0.3f;
  float spread = volatility * sqrtf(years[i]);
  float d1 = (logf(price[i] / strike[i]) + (rate + 0.5f * volatility * volatility) * years[i]) / spread;
  float up = 1.0f / (1.0f + expf(-1.702f * d1)), down = 1.0f / (1.0f + expf(-1.702f * (d1 - spread)));
  call[i] = price[i] * up - strike[i] * expf(-rate * years[i]) * down;
}

KERNEL mandelbrot(GLOBAL int *steps, int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  float cr = -2.0f + 3.0f * x / width, ci = -1.0f + 2.0f * y / height, zr = 0, zi = 0;
  int step = 0;
  while (step < 256 && zr * zr + zi * zi < 4.0f) {
    float next = zr * zr - zi * zi + cr;
    zi = 2.0f * zr * zi + ci;
    zr = next;
    ++step;
  }
  steps[y * width + x] = step;
}

DEVICE unsigned rotateLeft(unsigned bits, int by) { return bits << by | bits >> (32 - by); }

KERNEL hashing(GLOBAL unsigned *out, GLOBAL const unsigned *keys, int rounds, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  unsigned hash = keys[i];
  unsigned long state = i;
  for (int round = 0; round < rounds; ++round) {
    state = state * 0x5851f42d4c957f2dUL + 1;
    hash = rotateLeft(hash ^ (unsigned)(state >> 33), 13) * 0x9e3779b1U;
    hash ^= hash >> 16;
  }
  out[i] = hash;
}

KERNEL haversine(GLOBAL float *distance, GLOBAL const float *latitude, GLOBAL const float *longitude,
                 float homeLatitude, float homeLongitude, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float north = sinf((latitude[i] - homeLatitude) / 2), east = sinf((longitude[i] - homeLongitude) / 2);
  float h = north * north + cosf(homeLatitude) * cosf(latitude[i]) * east * east;
  distance[i] = 2 * atan2f(sqrtf(h), sqrtf(1 - h));
}

KERNEL lennardJones(GLOBAL Point *force, GLOBAL const Point *position, GLOBAL const int *neighbours, int perAtom,
                    double cutoff, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  Point here = position[i], sum = {0, 0, 0};
  for (int j = 0; j < perAtom; ++j) {
    Point there = position[neighbours[j * n + i]];
    double dx = here.x - there.x, dy = here.y - there.y, dz = here.z - there.z;
    double squared = dx * dx + dy * dy + dz * dz + 0.5;
    if (squared < cutoff) {
      double inverse = 1 / squared, sixth = inverse * inverse * inverse;
      double strength = inverse * sixth * (2 * sixth - 1);
      sum.x += dx * strength;
      sum.y += dy * strength;
      sum.z += dz * strength;
    }
  }
  force[i] = sum;
}
