// The tables that define Sobol sequences. Word has 32 or 64 bits.
#pragma once

#include <vector>

namespace hiptide_rand {

constexpr unsigned maxDimensions = 20000;

// For each dimension, one direction for each bit of Word.
template <class Word> std::vector<Word> sobolDirections(unsigned dimensions, bool scrambled);
template <class Word> std::vector<Word> scrambleConstants(unsigned dimensions);

} // namespace hiptide_rand
