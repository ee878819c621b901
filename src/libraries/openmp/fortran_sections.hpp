// flang passes an array section as a start and a size, even if it is not contiguous. Only its text can tell.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace hiptide::openmp {

/// Those in the last parentheses of `text`.
inline std::vector<std::string> subscriptsOf(std::string_view text) {
  std::vector<std::string> subscripts;
  int depth = 0;
  for (const char letter : text) {
    if (letter == ')') --depth;
    if (depth == 0 && letter == '(') subscripts.assign(1, "");
    if (depth == 1 && letter == ',')
      subscripts.emplace_back();
    else if (depth > 0)
      subscripts.back() += depth > 1 && letter == ':' ? ' ' : letter;
    if (letter == '(') ++depth;
  }
  return subscripts;
}

/// Whether it has a range after an axis that may not be whole, as `a(1, :)` and `a(2:n, 1:m)` have.
inline bool mayHaveGaps(std::string_view text) {
  // A section in C describes its own gaps.
  if (text.find('[') != std::string_view::npos) return false;
  const auto isRange = [](std::string_view subscript) {
    const size_t colon = subscript.find(':');
    return colon != std::string_view::npos && (colon == 0 || subscript.substr(0, colon) != subscript.substr(colon + 1));
  };
  const std::vector<std::string> subscripts = subscriptsOf(text);
  const auto partial = std::ranges::find_if(subscripts, [](std::string_view each) { return each != ":"; });
  return partial != subscripts.end() && std::any_of(partial + 1, subscripts.end(), isRange);
}

} // namespace hiptide::openmp
