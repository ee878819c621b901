// Saito and Matsumoto's MTGP32 with the period 2^11213 - 1: a Mersenne Twister of which a block makes up to 256
// numbers at once. Each block has a parameter set of its own.
#pragma once

#include <rocrand/detail/common.h>
#include <stdint.h>

#define MTGP_MEXP 11213
#define MTGP_N 351
#define MTGP_TN 256
#define MTGP_BN_MAX 512
#define MTGP_TS 16
#define MTGP_STATE 1024
#define MTGP_MASK 1023

struct mtgp32_params_fast_t {
  int mexp, pos, sh1, sh2;
  uint32_t tbl[MTGP_TS], tmp_tbl[MTGP_TS], flt_tmp_tbl[MTGP_TS];
  uint32_t mask;
  unsigned char poly_sha1[21];
};

namespace rocrand_device {
typedef mtgp32_params_fast_t mtgp32_fast_params;
// On the device, for `rocrand_mtgp32_set_params`.
struct mtgp32_params {
  mtgp32_fast_params sets[MTGP_BN_MAX];
};
} // namespace rocrand_device
using rocrand_device::mtgp32_fast_params;
using rocrand_device::mtgp32_params;

namespace hiptide_rand {

struct Mtgp32 {
  static constexpr Draws draws = Draws::Singles;
  unsigned ring[MTGP_STATE];
  unsigned oldest; // Where the state's MTGP_N words begin.
  int id;
  mtgp32_fast_params set;

  void start(const mtgp32_fast_params &parameters, int index, Count seed) {
    set = parameters;
    id = index;
    oldest = 0;
    const unsigned hidden = set.tbl[4] ^ set.tbl[8] << 16, folded = hidden + (hidden >> 16);
    for (unsigned &word : ring) word = ((folded + (folded >> 8)) & 0xff) * 0x01010101;
    ring[0] = unsigned(seed ^ seed >> 32) + unsigned(index) + 1;
    ring[1] = hidden;
    for (unsigned i = 1; i < MTGP_N; ++i) ring[i] ^= 1812433253 * (ring[i - 1] ^ ring[i - 1] >> 30) + i;
  }

  // Makes the word that follows the MTGP_N from `start`. Up to MTGP_TN neighbours may do so at once.
  HIPTIDE_RAND_FUNCTION unsigned stepAt(unsigned start) {
    unsigned mixed = (ring[start % MTGP_STATE] & set.mask) ^ ring[(start + 1) % MTGP_STATE];
    mixed ^= mixed << set.sh1 ^ ring[(start + set.pos) % MTGP_STATE] >> set.sh2;
    const unsigned word = ring[(start + MTGP_N) % MTGP_STATE] = mixed ^ set.tbl[mixed % MTGP_TS];
    unsigned helper = ring[(start + set.pos - 1) % MTGP_STATE];
    helper ^= helper >> 16;
    return word ^ set.tmp_tbl[(helper ^ helper >> 8) % MTGP_TS];
  }

  // All work-items of a block call it together. On the host, the one thread is the block.
  HIPTIDE_RAND_FUNCTION unsigned next() {
#ifdef __HIP_DEVICE_COMPILE__
    const unsigned number = stepAt(oldest + threadIdx.x);
    __syncthreads();
    if (threadIdx.x == 0) oldest += blockDim.x;
    __syncthreads();
    return number;
#else
    return stepAt(oldest++);
#endif
  }

  // Likewise.
  HIPTIDE_RAND_FUNCTION void copy(const Mtgp32 &source) {
#ifdef __HIP_DEVICE_COMPILE__
    for (unsigned i = threadIdx.x; i < MTGP_STATE; i += blockDim.x) ring[i] = source.ring[i];
    if (threadIdx.x == 0) {
      oldest = source.oldest;
      id = source.id;
      set = source.set;
    }
    __syncthreads();
#else
    *this = source;
#endif
  }
};

} // namespace hiptide_rand
