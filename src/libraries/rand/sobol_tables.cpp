// A dimension's directions follow from a primitive polynomial over GF(2) and as many odd starting numbers as its
// degree. Boost has Joe and Kuo's for degrees up to 15. Later dimensions take the next polynomials, with random
// starting numbers.
#include "libraries/rand/sobol_tables.hpp"

#include <array>
#include <bit>
#include <boost/random/detail/sobol_table.hpp>
#include <rocrand/detail/philox.h>

namespace hiptide_rand {
namespace {

using JoeKuo = boost::random::detail::qrng_tables::sobol;
using Directions = std::array<Count, 64>;
constexpr Count topBit = Count(1) << 63;

enum class Purpose { StartingNumbers, Matrix, Constant };

Count randomWord(Purpose purpose, unsigned dimension, int index) {
  Philox engine = Philox::seeded(Count(purpose));
  engine.subsequence = dimension;
  engine.block = index;
  const Count high = engine.next();
  return high << 32 | engine.next();
}

int degreeOf(unsigned polynomial) { return std::bit_width(polynomial) - 1; }

unsigned powerOfX(unsigned exponent, unsigned modulus) {
  const int degree = degreeOf(modulus);
  const auto timesX = [&](unsigned value) { return value << 1 ^ (value >> (degree - 1)) * modulus; };
  unsigned power = 1;
  for (int bit = degreeOf(exponent); bit >= 0; --bit) {
    unsigned square = 0;
    for (int term = degree - 1; term >= 0; --term) square = timesX(square) ^ (power >> term & 1) * power;
    power = exponent >> bit & 1 ? timesX(square) : square;
  }
  return power;
}

// Whether the powers of x are all the nonzero residues.
bool isPrimitive(unsigned polynomial) {
  const unsigned order = std::bit_floor(polynomial) - 1;
  if (std::popcount(polynomial) % 2 == 0 || powerOfX(order, polynomial) != 1) return false;
  for (unsigned factor = 3; factor * factor <= order; factor += 2)
    if (order % factor == 0 && (powerOfX(factor, polynomial) == 1 || powerOfX(order / factor, polynomial) == 1))
      return false;
  return true;
}

unsigned polynomialOf(unsigned dimension, unsigned previous) {
  if (dimension < JoeKuo::max_dimension) return JoeKuo::polynomial(dimension - 1);
  unsigned candidate = previous + 2;
  while (!isPrimitive(candidate)) candidate += 2;
  return candidate;
}

Directions directionsOf(unsigned dimension, unsigned polynomial) {
  Directions directions{};
  const int degree = degreeOf(polynomial);
  for (int i = 0; i < degree; ++i) {
    const Count start = dimension < JoeKuo::max_dimension ? JoeKuo::minit(dimension - 1, i)
                                                          : randomWord(Purpose::StartingNumbers, dimension, i) | 1;
    directions[i] = start << (63 - i);
  }
  for (int i = degree; i < 64; ++i) {
    directions[i] = directions[i - degree] >> degree;
    for (int back = 1; back <= degree; ++back)
      directions[i] ^= (polynomial >> (degree - back) & 1) * directions[i - back];
  }
  return directions;
}

// Matousek's linear scrambling: each bit flips a random set of the less significant ones, which keeps the points even.
void scramble(Directions &directions, unsigned dimension) {
  Directions scrambled{};
  for (int bit = 0; bit < 64; ++bit) {
    const Count column = (randomWord(Purpose::Matrix, dimension, bit) | topBit) >> bit;
    for (int i = bit; i < 64; ++i) scrambled[i] ^= (directions[i] >> (63 - bit) & 1) * column;
  }
  directions = scrambled;
}

template <class Word> Word upperPart(Count value) { return Word(value >> (64 - 8 * sizeof(Word))); }

} // namespace

template <class Word> std::vector<Word> sobolDirections(unsigned dimensions, bool scrambled) {
  std::vector<Word> table;
  unsigned polynomial = 0;
  for (unsigned dimension = 0; dimension < dimensions; ++dimension) {
    Directions directions;
    if (dimension == 0) {
      for (int i = 0; i < 64; ++i) directions[i] = topBit >> i;
    } else {
      polynomial = polynomialOf(dimension, polynomial);
      directions = directionsOf(dimension, polynomial);
    }
    if (scrambled) scramble(directions, dimension);
    for (size_t i = 0; i < 8 * sizeof(Word); ++i) table.push_back(upperPart<Word>(directions[i]));
  }
  return table;
}

template <class Word> std::vector<Word> scrambleConstants(unsigned dimensions) {
  std::vector<Word> constants(dimensions);
  for (unsigned i = 0; i < dimensions; ++i) constants[i] = upperPart<Word>(randomWord(Purpose::Constant, i, 0));
  return constants;
}

template std::vector<unsigned> sobolDirections(unsigned, bool);
template std::vector<Count> sobolDirections(unsigned, bool);
template std::vector<unsigned> scrambleConstants(unsigned);
template std::vector<Count> scrambleConstants(unsigned);

} // namespace hiptide_rand
