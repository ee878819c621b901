// L'Ecuyer's multiple recursive generators, MRG32k3a and MRG31k3p: each is the difference of two recurrences of order
// three.
#pragma once

#include <rocrand/detail/jump_tables.h>

namespace hiptide_rand {

// x[n + 3] = Newest * x[n + 2] + Middle * x[n + 1] + Oldest * x[n], modulo 2^Bits - Gap.
template <int Bits, unsigned Gap, Count Newest, Count Middle, int Oldest> struct MrgRecurrence {
  static constexpr unsigned modulus = unsigned((Count(1) << Bits) - Gap);
  unsigned x[3];

  // Keeps the residue, and leaves at most Gap times the upper half.
  HIPTIDE_RAND_FUNCTION static Count fold(Count value) { return (value >> Bits) * Gap + value % (Count(1) << Bits); }
  HIPTIDE_RAND_FUNCTION static Count trim(Count value) { return value >= modulus ? value - modulus : value; }
  HIPTIDE_RAND_FUNCTION static unsigned reduce(Count value) { return unsigned(trim(fold(fold(value)))); }

  HIPTIDE_RAND_FUNCTION unsigned next() {
    const Count oldest = Oldest < 0 ? Count(-Oldest) * (modulus - x[0]) : Count(Oldest) * x[0];
    const unsigned value = reduce(Newest * x[2] + Middle * x[1] + oldest);
    x[0] = x[1];
    x[1] = x[2];
    x[2] = value;
    return value;
  }

  HIPTIDE_RAND_FUNCTION void jump(const unsigned *polynomial) {
    Count sum[3] = {};
    for (int term = 0; term < 3; ++term) {
      for (int i = 0; i < 3; ++i) sum[i] += fold(Count(polynomial[term]) * x[i]);
      next();
    }
    for (int i = 0; i < 3; ++i) x[i] = reduce(sum[i]);
  }

  // A state of zeros would never change.
  HIPTIDE_RAND_FUNCTION static MrgRecurrence starting(unsigned outer, unsigned inner) {
    if (!outer && !inner) outer = inner = 12345;
    return {{outer, inner, outer}};
  }

  // Multiplies as rocRAND's seeding does, which overflows, and reduces MRG32k3a's first recurrence only in part.
  HIPTIDE_RAND_FUNCTION static unsigned mix(unsigned factor, Count seed) {
    if (Bits == 31) return unsigned(factor * seed % modulus);
    const Count high = shrink((factor >> 17) * seed), low = shrink((factor & 0x1ffff) * seed);
    return reduce(unsigned(shrink((high << 17) + low)));
  }

  HIPTIDE_RAND_FUNCTION static Count shrink(Count value) { return Gap < 256 ? trim(fold(value)) : reduce(value); }
};

struct Mrg32k3aRules {
  using First = MrgRecurrence<32, 209, 0, 1403580, -810728>;
  using Second = MrgRecurrence<32, 22853, 527612, 0, -1370589>;
  static constexpr int subsequencePower = 76, sequencePower = 127;
  static constexpr double toUnit = 2.3283065498378288e-10, toWord = 1.000000048661607;
  HIPTIDE_RAND_FUNCTION static const unsigned *firstJump(int power) { return firstMrgJump(power); }
  HIPTIDE_RAND_FUNCTION static const unsigned *secondJump(int power) { return secondMrgJump(power); }
};

struct Mrg31k3pRules {
  using First = MrgRecurrence<31, 1, 0, 1 << 22, (1 << 7) + 1>;
  using Second = MrgRecurrence<31, 21069, 1 << 15, 0, (1 << 15) + 1>;
  static constexpr int subsequencePower = 72, sequencePower = 134;
  static constexpr double toUnit = 4.656612875245796923e-10, toWord = 2.000000001396983862;
  HIPTIDE_RAND_FUNCTION static const unsigned *firstJump(int power) { return firstMrg31Jump(power); }
  HIPTIDE_RAND_FUNCTION static const unsigned *secondJump(int power) { return secondMrg31Jump(power); }
};

template <class Rules> struct Mrg {
  static constexpr Draws draws = Draws::Residues;
  // These stretch a residue to 1, and a residue less one to 2^32 - 1.
  static constexpr double toUnit = Rules::toUnit, toWord = Rules::toWord;
  using First = typename Rules::First;
  using Second = typename Rules::Second;
  First first;
  Second second;

  HIPTIDE_RAND_FUNCTION static Mrg seeded(Count seed) {
    if (seed == 0) seed = 12345;
    const unsigned low = unsigned(seed) ^ 0x55555555u, high = unsigned(seed >> 32) ^ 0xaaaaaaaau;
    return {First::starting(First::mix(low, seed), First::mix(high, seed)),
            Second::starting(Second::mix(high, seed), Second::mix(low, seed))};
  }

  HIPTIDE_RAND_FUNCTION unsigned next() {
    const unsigned left = first.next(), right = second.next();
    return left > right ? left - right : left - right + First::modulus;
  }

  HIPTIDE_RAND_FUNCTION void skip(Count numbers) { jump(numbers, 0); }
  HIPTIDE_RAND_FUNCTION void skipSubsequences(Count count) { jump(count, Rules::subsequencePower); }
  HIPTIDE_RAND_FUNCTION void skipSequences(Count count) { jump(count, Rules::sequencePower); }

private:
  HIPTIDE_RAND_FUNCTION void jump(Count count, int power) {
    for (; count; count >>= 1, ++power) {
      if (!(count & 1)) continue;
      first.jump(Rules::firstJump(power));
      second.jump(Rules::secondJump(power));
    }
  }
};

using Mrg32k3a = Mrg<Mrg32k3aRules>;
using Mrg31k3p = Mrg<Mrg31k3pRules>;

} // namespace hiptide_rand
