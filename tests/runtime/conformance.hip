// One translation unit, as each takes seconds to compile GoogleTest twice.
#include "conformance/devices.hpp"
#include "conformance/graphs.hpp"
#include "conformance/launches.hpp"
#include "conformance/memory.hpp"
#include "conformance/modules.hpp"
#include "conformance/sharing.hpp"
#include "conformance/streams.hpp"
#include "conformance/stress.hpp"
