#include "arctangent.hpp"

namespace hiptide::math {

EXPORT_UNARY(atan, atan<ExactDivision>(x))
EXPORT_BINARY(atan2, atan2<ExactDivision>(x, y))

} // namespace hiptide::math
