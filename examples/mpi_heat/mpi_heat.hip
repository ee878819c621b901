// Heat spreads through a plate that is cut into strips, one for each MPI rank, each on a device of its own:
//
//   HIPTIDE_DEVICES=cpu:4 mpirun -np 4 mpi_heat
//
// In each step one stream updates the strip's two edge rows and copies them out, while another updates the interior.
// The edges travel to the neighbours while the interior is still being worked on. At the end, rank 0 checks the answer
// against the one that it gets alone.
#include <hip/hip_runtime.h>
#include <mpi.h>

#include <algorithm>
#include <vector>

namespace {

constexpr int width = 512;
constexpr int height = 384;
constexpr int steps = 200;
constexpr size_t rowBytes = width * sizeof(float);

void check(hipError_t result) {
  if (result == hipSuccess) return;
  fprintf(stderr, "HIP failed: %s\n", hipGetErrorString(result));
  MPI_Abort(MPI_COMM_WORLD, 1);
}

__global__ void diffuse(const float *now, float *next, int firstRow, int rowStep) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int at = (firstRow + blockIdx.y * rowStep) * width + x;
  if (x > 0 && x < width - 1) next[at] = 0.25F * (now[at - 1] + now[at + 1] + now[at - width] + now[at + width]);
}

/// Gives the whole plate on rank 0 of `team`.
std::vector<float> solve(MPI_Comm team) {
  int rank = 0, ranks = 0;
  MPI_Comm_rank(team, &rank);
  MPI_Comm_size(team, &ranks);
  const int rows = height / ranks;
  const int neighbours[2] = {rank > 0 ? rank - 1 : MPI_PROC_NULL, rank + 1 < ranks ? rank + 1 : MPI_PROC_NULL};
  // Rows 0 and rows + 1 hold copies of the neighbours' edges, or the cold rim of the plate.
  const int edgeRows[2] = {1, rows};
  const int haloRows[2] = {0, rows + 1};

  std::vector<float> strip((rows + 2) * size_t{width});
  for (int row = 0; row < rows + 2; ++row)
    if (const int y = rank * rows + row; y > 0 && y <= height)
      for (int x = 1; x < width - 1; ++x) strip[row * width + x] = static_cast<float>((x * 7 + y * y) % 101);

  float *now = nullptr, *next = nullptr, *outgoing = nullptr, *incoming = nullptr;
  for (float **buffer : {&now, &next}) {
    check(hipMalloc(buffer, (rows + 2) * rowBytes));
    check(hipMemcpy(*buffer, strip.data(), (rows + 2) * rowBytes, hipMemcpyHostToDevice));
  }
  for (float **buffer : {&outgoing, &incoming}) check(hipHostMalloc(buffer, 2 * rowBytes));
  hipStream_t edges = nullptr, interior = nullptr;
  check(hipStreamCreateWithPriority(&edges, hipStreamDefault, -1));
  check(hipStreamCreate(&interior));

  for (int step = 0; step < steps; ++step) {
    diffuse<<<dim3(width / 256, 2), 256, 0, edges>>>(now, next, 1, rows - 1);
    for (const int side : {0, 1})
      check(hipMemcpyDtoHAsync(outgoing + side * width, next + edgeRows[side] * width, rowBytes, edges));
    diffuse<<<dim3(width / 256, rows - 2), 256, 0, interior>>>(now, next, 2, 1);
    check(hipGetLastError());

    check(hipStreamSynchronize(edges));
    for (const int side : {0, 1}) {
      const int other = 1 - side;
      MPI_Sendrecv(outgoing + other * width, width, MPI_FLOAT, neighbours[other], 0, incoming + side * width, width,
                   MPI_FLOAT, neighbours[side], 0, team, MPI_STATUS_IGNORE);
      if (neighbours[side] != MPI_PROC_NULL)
        check(hipMemcpyHtoDAsync(next + haloRows[side] * width, incoming + side * width, rowBytes, edges));
    }
    check(hipDeviceSynchronize());
    std::swap(now, next);
  }

  check(hipMemcpy(strip.data(), now + width, rows * rowBytes, hipMemcpyDeviceToHost));
  std::vector<float> plate(size_t{width} * height);
  MPI_Gather(strip.data(), rows * width, MPI_FLOAT, plate.data(), rows * width, MPI_FLOAT, 0, team);
  for (hipStream_t stream : {edges, interior}) check(hipStreamDestroy(stream));
  for (float *buffer : {now, next}) check(hipFree(buffer));
  for (float *buffer : {outgoing, incoming}) check(hipHostFree(buffer));
  return plate;
}

} // namespace

int main() {
  MPI_Init(nullptr, nullptr);
  int rank = 0, ranks = 0, devices = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  if (height % ranks != 0 || height / ranks < 3) {
    fprintf(stderr, "%d rows cannot be cut into %d equal strips of three or more\n", height, ranks);
    MPI_Abort(MPI_COMM_WORLD, 1);
  }
  check(hipGetDeviceCount(&devices));
  check(hipSetDevice(rank % devices));

  const std::vector<float> together = solve(MPI_COMM_WORLD);
  const bool isRight = rank != 0 || (together == solve(MPI_COMM_SELF) && std::ranges::max(together) > 0);
  if (rank == 0) printf("%d ranks %s the answer of one\n", ranks, isRight ? "match" : "DO NOT match");
  MPI_Finalize();
  return isRight ? 0 : 1;
}
