// |x| = n pi/2 + r with r in two words; polynomials give sin(r) and cos(r), and n's lowest bits pick one and its sign.
// Three words of pi/2 are enough up to a limit. Beyond it, libclc reduces with all the bits that are needed.
#include "double_word.hpp"
#include "libclc.hpp"

namespace hiptide::math {
namespace {

template <class T> struct SineAndCosine {
  T sine;
  T cosine;
};

template <class T> INLINE bool isHuge(T x) { return rarely(abs(x) > pick<T>(0x1p17F, 0x1p40)); }

template <class T> class ReducedAngle {
public:
  INLINE explicit ReducedAngle(T x) : sign(toBits(x)) {
    constexpr T thirdWord = pick<T>(-0x1.ee59dap-50F, -0x1.f1976b7ed8fbcp-110);
    const T shifted = mad(abs(x), static_cast<T>(2 / pi<double>), roundingShift<T>);
    const T n = shifted - roundingShift<T>;
    quadrant = toBits(shifted);
    const DoubleWord<T> second = exactProduct(n, -halfPi<T>.low);
    r = orderedSum(fma(n, -halfPi<T>.high, abs(x)), second.high);
    r.low = mad(n, -thirdWord, r.low + second.low);
  }

  /// The angle pi * x for x >= 0, which is never huge: whole turns come off exactly.
  INLINE static ReducedAngle ofHalfTurns(T x) {
    const T quarterTurns = 2 * mad(trunc(T(0.5) * x), T(-2), x);
    const T shifted = quarterTurns + roundingShift<T>;
    const T rest = quarterTurns - (shifted - roundingShift<T>);
    const DoubleWord<T> product = exactProduct(rest, halfPi<T>.high);
    return {toBits(shifted), {product.high, mad(rest, halfPi<T>.low, product.low)}};
  }

  [[nodiscard]] INLINE SineAndCosine<T> sineAndCosine() const {
    const T square = r.high * r.high;
    const T sine = r.high + sineBeyondLine(square);
    const T cosine = 1 + mad(square, mad(square, cosineCurve(square), T(-0.5)), -r.high * r.low);
    constexpr int secondBitToSign = totalBits<T> - 2;
    return {flipSign(isOdd() ? cosine : sine, (quadrant << secondBitToSign) ^ sign),
            flipSign(isOdd() ? sine : cosine, (quadrant + 1) << secondBitToSign)};
  }

  [[nodiscard]] INLINE T tangent() const {
    const DoubleWord<T> square = exactProduct(r.high, r.high);
    const DoubleWord<T> sine = orderedSum(r.high, sineBeyondLine(square.high));
    const DoubleWord<T> parabola = orderedSum(T(1), T(-0.5) * square.high);
    const T tail = mad(-r.high, r.low, mad(T(-0.5), square.low, parabola.low));
    const DoubleWord<T> cosine =
        orderedSum(parabola.high, mad(square.high * square.high, cosineCurve(square.high), tail));
    const DoubleWord<T> quotient = (isOdd() ? -cosine : sine) / (isOdd() ? sine : cosine);
    return flipSign(quotient.high, sign);
  }

private:
  ReducedAngle(Bits<T> quadrant, DoubleWord<T> r) : sign(0), quadrant(quadrant), r(r) {}

  [[nodiscard]] INLINE bool isOdd() const { return (quadrant & 1) != 0; }

  /// sin(r) - r.high.
  [[nodiscard]] INLINE T sineBeyondLine(T square) const {
    // (sin(r) / r - 1) / r^2 in r^2. The interval is a little wider than |r| <= pi/4, as n may be one off.
    if constexpr (isFloat<T>) {
      return mad(r.high * square, polynomial(square, -0.16666654F, 0.008332098F, -0.00019506023F), r.low);
    } else {
      return mad(r.high * square,
                 polynomial(square, -0.16666666666666632, 0.008333333333322458, -0.0001984126982981764,
                            2.755731368935155e-06, -2.505075702738609e-08, 1.58967015259261e-10),
                 r.low);
    }
  }

  /// (cos(r) - 1 + r^2 / 2) / r^4 in r^2, on the same interval.
  INLINE static T cosineCurve(T square) {
    if constexpr (isFloat<T>) {
      return polynomial(square, 0.041666646F, -0.0013887291F, 2.4428646e-05F);
    } else {
      return polynomial(square, 0.04166666666666658, -0.0013888888888870863, 2.480158728740515e-05,
                        -2.7557313742225743e-07, 2.087563918083912e-09, -1.1355243170572212e-11);
    }
  }

  Bits<T> sign;
  Bits<T> quadrant;
  DoubleWord<T> r;
};

template <class T> INLINE T sin(T x);
template <class T> INLINE T cos(T x);
template <class T> INLINE T tan(T x);

// A huge float is mostly an ordinary double.
OUT_OF_LINE float hugeSin(float x) { return static_cast<float>(sin<double>(x)); }
OUT_OF_LINE float hugeCos(float x) { return static_cast<float>(cos<double>(x)); }
OUT_OF_LINE float hugeTan(float x) { return static_cast<float>(tan<double>(x)); }
OUT_OF_LINE double hugeSin(double x) { return ::sin(x); }
OUT_OF_LINE double hugeCos(double x) { return ::cos(x); }
OUT_OF_LINE double hugeTan(double x) { return ::tan(x); }

template <class T> INLINE T sin(T x) { return isHuge(x) ? hugeSin(x) : ReducedAngle(x).sineAndCosine().sine; }
template <class T> INLINE T cos(T x) { return isHuge(x) ? hugeCos(x) : ReducedAngle(x).sineAndCosine().cosine; }
template <class T> INLINE T tan(T x) { return isHuge(x) ? hugeTan(x) : ReducedAngle(x).tangent(); }

template <class T> INLINE T sincos(T x, T *cosine) {
  const SineAndCosine<T> both = isHuge(x) ? SineAndCosine<T>{hugeSin(x), hugeCos(x)} : ReducedAngle(x).sineAndCosine();
  *cosine = both.cosine;
  return both.sine;
}

template <class T> INLINE T sincospi(T x, T *cosine) {
  const SineAndCosine<T> both = ReducedAngle<T>::ofHalfTurns(abs(x)).sineAndCosine();
  // Adding zero turns -0 into the +0 that C asks for.
  *cosine = both.cosine + 0;
  return flipSign(both.sine + 0, toBits(x));
}

template <class T> INLINE SineAndCosine<T> sincospi(T x) {
  SineAndCosine<T> both{};
  both.sine = sincospi(x, &both.cosine);
  return both;
}

/// sin(x + phase * pi) by one polynomial over half a turn. As on a GPU, the error grows with x but the result stays
/// within [-1, 1].
INLINE float fastSine(float x, float phase) {
  const float shifted = mad(x, 1 / pi<float>, phase) + roundingShift<float>;
  const float n = (shifted - roundingShift<float>)-phase;
  // The first two parts of pi are short, so that their products with n are exact.
  const float reduced = mad(n, -0x1.4442d2p-23F, mad(n, -0x1.fb4p-11F, mad(n, -0x1.92p1F, x)));
  const float r = clamp(reduced, -halfPi<float>.high, halfPi<float>.high);
  const float square = r * r;
  // sin(r) / r in r^2, for |r| <= pi/2.
  const float sine = r * polynomial(square, 1.0F, -0.1666666F, 0.008333069F, -0.00019809778F, 2.6061032e-06F);
  return flipSign(clamp(sine, -1.0F, 1.0F), toBits(shifted) << (totalBits<float> - 1));
}

} // namespace

EXPORT_UNARY(sin, sin(x))
EXPORT_UNARY(cos, cos(x))
EXPORT_UNARY(tan, tan(x))
EXPORT_UNARY(sinpi, sincospi(x).sine)
EXPORT_UNARY(cospi, sincospi(x).cosine)

EXPORT_INLINE float __ocml_sincos_f32(float x, float *cosine) { return sincos(x, cosine); }
EXPORT_INLINE double __ocml_sincos_f64(double x, double *cosine) { return sincos(x, cosine); }
EXPORT_INLINE float __ocml_sincospi_f32(float x, float *cosine) { return sincospi(x, cosine); }
EXPORT_INLINE double __ocml_sincospi_f64(double x, double *cosine) { return sincospi(x, cosine); }

EXPORT float __ocml_native_sin_f32(float x) { return fastSine(x, -0.0F); }
EXPORT float __ocml_native_cos_f32(float x) { return fastSine(x, 0.5F); }

} // namespace hiptide::math
