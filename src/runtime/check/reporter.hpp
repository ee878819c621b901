#pragma once

#include "findings/finding.hpp"

#include <cstddef>

namespace hiptide::check {

/// Passes a finding to `hiptide check` at once, as the program may crash next.
void send(const findings::Finding &finding);

/// Whether nothing of this kind has been reported for these two places, in either order. `claim` also takes note.
bool isNew(findings::Kind kind, const void *place, const void *other);
bool claim(findings::Kind kind, const void *place, const void *other = nullptr);

/// A copy that is never freed. Equal texts get the same one.
const char *keepText(const char *text);

/// Ends the process, as a limit of the checker has been reached.
[[noreturn]] void stop(const std::string &why);

std::string bytesText(uint64_t count);

} // namespace hiptide::check
