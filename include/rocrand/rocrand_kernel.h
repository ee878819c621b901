// rocRAND's device API. It needs no library, and also works in host code. docs/random-numbers.md describes it.
#pragma once

#include <rocrand/detail/distributions.h>
#include <rocrand/detail/lfsr113.h>
#include <rocrand/detail/mrg.h>
#include <rocrand/detail/mtgp32.h>
#include <rocrand/detail/philox.h>
#include <rocrand/detail/sobol.h>
#include <rocrand/detail/threefry.h>
#include <rocrand/detail/xorwow.h>
#include <rocrand/rocrand.h>

struct rocrand_state_xorwow : hiptide_rand::State<hiptide_rand::Xorwow> {};
struct rocrand_state_philox4x32_10 : hiptide_rand::State<hiptide_rand::Philox> {};
struct rocrand_state_mrg32k3a : hiptide_rand::State<hiptide_rand::Mrg32k3a> {};
struct rocrand_state_mrg31k3p : hiptide_rand::State<hiptide_rand::Mrg31k3p> {};
struct rocrand_state_lfsr113 : hiptide_rand::SinglesState<hiptide_rand::Lfsr113> {};
struct rocrand_state_threefry2x32_20 : hiptide_rand::SinglesState<hiptide_rand::Threefry<unsigned, 2>> {};
struct rocrand_state_threefry4x32_20 : hiptide_rand::SinglesState<hiptide_rand::Threefry<unsigned, 4>> {};
struct rocrand_state_threefry2x64_20 : hiptide_rand::SinglesState<hiptide_rand::Threefry<unsigned long long, 2>> {};
struct rocrand_state_threefry4x64_20 : hiptide_rand::SinglesState<hiptide_rand::Threefry<unsigned long long, 4>> {};
struct rocrand_state_mtgp32 : hiptide_rand::Mtgp32 {};
struct rocrand_state_sobol32 : hiptide_rand::Sobol<unsigned> {};
struct rocrand_state_sobol64 : hiptide_rand::Sobol<unsigned long long> {};
struct rocrand_state_scrambled_sobol32 : hiptide_rand::Sobol<unsigned> {};
struct rocrand_state_scrambled_sobol64 : hiptide_rand::Sobol<unsigned long long> {};

template <class State>
HIPTIDE_RAND_FUNCTION void rocrand_init(unsigned long long seed, unsigned long long subsequence,
                                        unsigned long long offset, State *state) {
  state->start(seed, subsequence, offset);
}

HIPTIDE_RAND_FUNCTION void rocrand_init(uint4 seed, unsigned subsequence, unsigned long long offset,
                                        rocrand_state_lfsr113 *state) {
  state->start(seed, subsequence, offset);
}

HIPTIDE_RAND_FUNCTION void rocrand_init(uint4 seed, unsigned subsequence, rocrand_state_lfsr113 *state) {
  state->start(seed, subsequence, 0);
}

// Makes `count` states in device memory, from the host. Each takes its own parameter set.
inline rocrand_status rocrand_make_state_mtgp32(rocrand_state_mtgp32 *states, const mtgp32_fast_params sets[],
                                                int count, unsigned long long seed) {
  if (!states || !sets || count < 0 || count > MTGP_BN_MAX) return ROCRAND_STATUS_OUT_OF_RANGE;
  for (int index = 0; index < count; ++index) {
    rocrand_state_mtgp32 state{};
    state.start(sets[index], index, seed);
    if (hipMemcpy(states + index, &state, sizeof state, hipMemcpyDefault) != hipSuccess)
      return ROCRAND_STATUS_ALLOCATION_FAILED;
  }
  return ROCRAND_STATUS_SUCCESS;
}

inline rocrand_status rocrand_make_constant(const mtgp32_fast_params sets[], mtgp32_params *onDevice) {
  const bool isCopied = hipMemcpy(onDevice, sets, sizeof *onDevice, hipMemcpyDefault) == hipSuccess;
  return isCopied ? ROCRAND_STATUS_SUCCESS : ROCRAND_STATUS_ALLOCATION_FAILED;
}

HIPTIDE_RAND_FUNCTION void rocrand_mtgp32_block_copy(rocrand_state_mtgp32 *from, rocrand_state_mtgp32 *to) {
  to->copy(*from);
}

HIPTIDE_RAND_FUNCTION void rocrand_mtgp32_set_params(rocrand_state_mtgp32 *state, mtgp32_params *parameters) {
  state->set = parameters->sets[state->id];
}

template <class Word, class State>
HIPTIDE_RAND_FUNCTION void rocrand_init(const Word *directions, unsigned long long offset, State *state) {
  state->start(directions, 0, offset);
}

template <class Word, class State>
HIPTIDE_RAND_FUNCTION void rocrand_init(const Word *directions, unsigned long long scramble, unsigned long long offset,
                                        State *state) {
  state->start(directions, Word(scramble), offset);
}

template <class State>
HIPTIDE_RAND_FUNCTION auto skipahead(unsigned long long count, State *state) -> decltype(state->skip(count)) {
  state->skip(count);
}

template <class State>
HIPTIDE_RAND_FUNCTION auto skipahead_subsequence(unsigned long long count, State *state)
    -> decltype(state->skipSubsequences(count)) {
  state->skipSubsequences(count);
}

template <class State>
HIPTIDE_RAND_FUNCTION auto skipahead_sequence(unsigned long long count, State *state)
    -> decltype(state->skipSequences(count)) {
  state->skipSequences(count);
}

template <class State> HIPTIDE_RAND_FUNCTION auto rocrand(State *state) -> decltype(state->next()) {
  return hiptide_rand::bits(*state);
}

// Braces evaluate their elements in order.
template <class State>
HIPTIDE_RAND_FUNCTION auto rocrand2(State *state) -> HIP_vector_type<decltype(state->next()), 2> {
  return {rocrand(state), rocrand(state)};
}

template <class State>
HIPTIDE_RAND_FUNCTION auto rocrand4(State *state) -> HIP_vector_type<decltype(state->next()), 4> {
  return {rocrand(state), rocrand(state), rocrand(state), rocrand(state)};
}

template <class State> HIPTIDE_RAND_FUNCTION float rocrand_uniform(State *state) {
  return hiptide_rand::uniformFloat(*state);
}

template <class State> HIPTIDE_RAND_FUNCTION float2 rocrand_uniform2(State *state) {
  return {rocrand_uniform(state), rocrand_uniform(state)};
}

template <class State> HIPTIDE_RAND_FUNCTION float4 rocrand_uniform4(State *state) {
  return {rocrand_uniform(state), rocrand_uniform(state), rocrand_uniform(state), rocrand_uniform(state)};
}

template <class State> HIPTIDE_RAND_FUNCTION double rocrand_uniform_double(State *state) {
  return hiptide_rand::uniformDouble(*state);
}

template <class State> HIPTIDE_RAND_FUNCTION double2 rocrand_uniform_double2(State *state) {
  return {rocrand_uniform_double(state), rocrand_uniform_double(state)};
}

template <class State> HIPTIDE_RAND_FUNCTION double4 rocrand_uniform_double4(State *state) {
  return {rocrand_uniform_double(state), rocrand_uniform_double(state), rocrand_uniform_double(state),
          rocrand_uniform_double(state)};
}

template <class State> HIPTIDE_RAND_FUNCTION float rocrand_normal(State *state) {
  return hiptide_rand::normalFloat(*state);
}

template <class State> HIPTIDE_RAND_FUNCTION float2 rocrand_normal2(State *state) {
  static_assert(State::draws != hiptide_rand::Draws::Points, "a Sobol state gives one normal value at a time");
  return hiptide_rand::normalFloats(*state);
}

HIPTIDE_RAND_FUNCTION float2 rocrand_normal2(rocrand_state_threefry4x64_20 *state) {
  return hiptide_rand::normalFloats(*state, true);
}

template <class State> HIPTIDE_RAND_FUNCTION float4 rocrand_normal4(State *state) {
  const float2 first = rocrand_normal2(state), second = rocrand_normal2(state);
  return {first.x, first.y, second.x, second.y};
}

template <class State> HIPTIDE_RAND_FUNCTION double rocrand_normal_double(State *state) {
  return hiptide_rand::normalDouble(*state);
}

template <class State> HIPTIDE_RAND_FUNCTION double2 rocrand_normal_double2(State *state) {
  static_assert(State::draws != hiptide_rand::Draws::Points, "a Sobol state gives one normal value at a time");
  return hiptide_rand::normalDoubles(*state);
}

template <class State> HIPTIDE_RAND_FUNCTION double4 rocrand_normal_double4(State *state) {
  const double2 first = rocrand_normal_double2(state), second = rocrand_normal_double2(state);
  return {first.x, first.y, second.x, second.y};
}

template <class State> HIPTIDE_RAND_FUNCTION float rocrand_log_normal(State *state, float mean, float stddev) {
  return expf(mean + stddev * rocrand_normal(state));
}

template <class State> HIPTIDE_RAND_FUNCTION float2 rocrand_log_normal2(State *state, float mean, float stddev) {
  // Here rocRAND takes two draws of either 64-bit engine.
  const float2 pair = sizeof(state->next()) == 8 ? hiptide_rand::normalFloats(*state, true) : rocrand_normal2(state);
  return {expf(mean + stddev * pair.x), expf(mean + stddev * pair.y)};
}

template <class State> HIPTIDE_RAND_FUNCTION float4 rocrand_log_normal4(State *state, float mean, float stddev) {
  const float2 first = rocrand_log_normal2(state, mean, stddev), second = rocrand_log_normal2(state, mean, stddev);
  return {first.x, first.y, second.x, second.y};
}

template <class State>
HIPTIDE_RAND_FUNCTION double rocrand_log_normal_double(State *state, double mean, double stddev) {
  return exp(mean + stddev * rocrand_normal_double(state));
}

template <class State>
HIPTIDE_RAND_FUNCTION double2 rocrand_log_normal_double2(State *state, double mean, double stddev) {
  const double2 pair = rocrand_normal_double2(state);
  return {exp(mean + stddev * pair.x), exp(mean + stddev * pair.y)};
}

template <class State>
HIPTIDE_RAND_FUNCTION double4 rocrand_log_normal_double4(State *state, double mean, double stddev) {
  const double2 first = rocrand_log_normal_double2(state, mean, stddev),
                second = rocrand_log_normal_double2(state, mean, stddev);
  return {first.x, first.y, second.x, second.y};
}

template <class State> HIPTIDE_RAND_FUNCTION unsigned rocrand_poisson(State *state, double lambda) {
  return hiptide_rand::poisson(*state, lambda);
}

template <class State> HIPTIDE_RAND_FUNCTION uint4 rocrand_poisson4(State *state, double lambda) {
  return {rocrand_poisson(state, lambda), rocrand_poisson(state, lambda), rocrand_poisson(state, lambda),
          rocrand_poisson(state, lambda)};
}

template <class State>
HIPTIDE_RAND_FUNCTION unsigned rocrand_discrete(State *state, rocrand_discrete_distribution table) {
  return hiptide_rand::discrete(*state, *table);
}

template <class State>
HIPTIDE_RAND_FUNCTION uint4 rocrand_discrete4(State *state, rocrand_discrete_distribution table) {
  return {rocrand_discrete(state, table), rocrand_discrete(state, table), rocrand_discrete(state, table),
          rocrand_discrete(state, table)};
}
