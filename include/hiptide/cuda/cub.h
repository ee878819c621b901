// Read by the generated headers of CUB.
#pragma once

namespace cub = hipcub;
