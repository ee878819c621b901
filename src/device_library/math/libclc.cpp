// The functions that libclc has within HIP's bounds.
#include "libclc.hpp"
#include "scalar.hpp"

namespace hiptide::math {

EXPORT_UNARY(acos, ::acos(x))
EXPORT_UNARY(atanh, ::atanh(x))
EXPORT_UNARY(cbrt, ::cbrt(x))
EXPORT_UNARY(log1p, ::log1p(x))
EXPORT_UNARY(logb, ::logb(x))
EXPORT_BINARY(fdim, ::fdim(x, y))
EXPORT_BINARY(hypot, ::hypot(x, y))
EXPORT_BINARY(nextafter, ::nextafter(x, y))

// libclc loses the sign of -0 in these.
EXPORT_UNARY(asin, copySign(::asin(x), x))
EXPORT_UNARY(expm1, copySign(::expm1(x), x))

// Its float versions of these miss the bound, so floats go through double.
EXPORT_UNARY(acosh, static_cast<T>(::acosh(x)))
EXPORT_UNARY(asinh, static_cast<T>(::asinh(x)))

} // namespace hiptide::math
