#include "tools/hipcc/words.hpp"

#include "support/files.hpp"

#include <cctype>
#include <optional>
#include <stdexcept>
#include <utility>

namespace hiptide::hipcc {
namespace {

constexpr unsigned maxResponseFileDepth = 32;

void expandInto(Words &expanded, const Words &words, unsigned depth) {
  for (const std::string &word : words) {
    if (std::error_code absent; !word.starts_with('@') || !std::filesystem::exists(word.substr(1), absent)) {
      expanded.push_back(word);
      continue;
    }
    if (depth == maxResponseFileDepth)
      throw std::runtime_error("response files nest more than " + std::to_string(depth) + " deep at " + word);
    expandInto(expanded, splitWords(readFile(word.substr(1))), depth + 1);
  }
}

} // namespace

Words splitWords(std::string_view text) {
  Words words;
  bool isInWord = false;
  char quote = 0;
  for (size_t index = 0; index < text.size(); ++index) {
    const char character = text[index];
    if (!quote && std::isspace(static_cast<unsigned char>(character))) {
      isInWord = false;
      continue;
    }
    if (!std::exchange(isInWord, true)) words.emplace_back();
    if (character == '\\' && index + 1 < text.size())
      words.back() += text[++index];
    else if (!quote && (character == '"' || character == '\''))
      quote = character;
    else if (character == quote)
      quote = 0;
    else
      words.back() += character;
  }
  return words;
}

std::string joinWords(const Words &words) {
  const auto isPlain = [](unsigned char character) {
    return std::isalnum(character) || std::string_view("-_+=/.,:@%").find(character) != std::string_view::npos;
  };
  std::string text;
  for (const std::string &word : words) {
    if (!text.empty()) text += ' ';
    if (!word.empty() && std::ranges::all_of(word, isPlain)) {
      text += word;
      continue;
    }
    text += '"';
    for (const char character : word) {
      if (std::string_view("\"\\$`").find(character) != std::string_view::npos) text += '\\';
      text += character;
    }
    text += '"';
  }
  return text;
}

Words expandResponseFiles(const Words &words) {
  Words expanded;
  expandInto(expanded, words, 0);
  return expanded;
}

} // namespace hiptide::hipcc
