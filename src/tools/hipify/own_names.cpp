#include "tools/hipify/own_names.hpp"

#include "support/files.hpp"
#include "tools/common/cuda_toolkit.hpp"
#include "tools/hipify/name_table.hpp"

#include <algorithm>

namespace hiptide::hipify {
namespace {

class ScopeWalk {
public:
  explicit ScopeWalk(OwnNames::Declarations &declarations) : declarations(declarations), scopes(1) {}

  std::unordered_set<const Token *> run(TokenRange tokens) {
    std::unordered_set<const Token *> own;
    for (const Token &token : tokens) {
      if (token.isIdentifier() && (NameTable::get().findName(token.text) || looksLikeCuda(token.text)) && isOwn(token))
        own.insert(&token);
      if (token.region == 0) follow(token);
    }
    return own;
  }

private:
  struct Scope {
    OwnNames::Names locals;
    std::optional<std::string> title; ///< Of a class or namespace, whose members other code can reach.
    std::vector<std::string> opened;  ///< Classes and namespaces whose members are in sight.
  };

  void follow(const Token &token) {
    if (token == "(") {
      ++parentheses;
    } else if (token == ")") {
      parentheses -= parentheses > 0;
    } else if (token == "{") {
      scopes.push_back(std::exchange(coming, {}));
      outerParentheses.push_back(std::exchange(parentheses, 0));
    } else if (token == "}" && scopes.size() > 1) {
      scopes.pop_back();
      parentheses = outerParentheses.back();
      outerParentheses.pop_back();
    } else if (token == ";" && parentheses == 0) {
      coming = {};
    } else if (token == "namespace" && token.previous() == "using") {
      scopes.back().opened.emplace_back(token.next().text);
    } else if (token.isAnyOf("class struct union namespace") && token.next().next().isAnyOf("{ : final")) {
      coming.opened.push_back(coming.title.emplace(token.next().text));
    } else if (token == "::" && parentheses == 0 && token.next().next() == "(") {
      coming.opened.emplace_back(token.previous().text); // The definition of a member, outside its class.
    }
  }

  bool isOwn(const Token &name) {
    const Token &before = name.previous();
    if (before.isAnyOf(". ->")) return true;
    if (before == "::") {
      const Token &owner = before.previous();
      return owner == ">" || (owner.isIdentifier() && !owner.isAnyOf("return else case const using struct enum"));
    }
    // A name without CUDA's prefix, such as `umin`, is the program's own if it declares it in any way.
    const Rename *const rename = NameTable::get().findName(name.text);
    const bool isInTable = rename && !rename->hip.ends_with('>');
    if (isDeclaration(name, isInTable)) {
      declare(name);
      return true;
    }
    // A variable named as a type hides it, but a program that compiles may use the type in other branches.
    if (isInTable && (name.next().isIdentifier() || before.isAnyOf("enum struct"))) return false;
    return isInSight(name.text);
  }

  /// Whether the parentheses round `name` are those of a function that is being declared.
  static bool isInSignature(const Token &name) {
    constexpr ptrdiff_t longestSignature = 200;
    const Token *token = &name;
    while (*token && !token->isAnyOf("( ; {") && &name - token < longestSignature)
      token = &(*token == ")" && token->partner ? token->partner : token)->previous();
    return *token == "(" && (followsType(token->previous()) || (token->partner && token->partner->next() == "{" &&
                                                                !token->previous().isAnyOf("if while for switch")));
  }

  /// As in `int first = 1, *name;`.
  static bool isLaterDeclarator(const Token &name) {
    constexpr ptrdiff_t longestDeclaration = 200;
    const Token *token = name.previous() == "*" ? &name.previous().previous() : &name.previous();
    if (*token != ",") return false;
    for (; *token && !token->isAnyOf("; ( [ { } <") && &name - token < longestDeclaration; token = &token->previous()) {
      if (token->isAnyOf(") ]") && token->partner) token = token->partner;
      if (token->isIdentifier() && token->next().isAnyOf("= , [") && followsType(*token)) return !isInSignature(*token);
    }
    return false;
  }

  static bool isDeclaration(const Token &name, bool isInTable) {
    const Token &before = name.previous();
    // A macro or a struct that takes a name of the table stands in for CUDA's, and is renamed with its uses.
    if (!isInTable && (before.isAnyOf("define struct class enum namespace using") || before.isAnyOf("} >")))
      return before.isIdentifier() || name.next().isAnyOf("; =");
    if (!name.next().isAnyOf("= ; , ) [ ( { :")) return false;
    const bool isParameter = before.isAnyOf("* &") && before.previous().isIdentifier() &&
                             before.previous().previous().isAnyOf("( ,") && isInSignature(name);
    if (!isParameter && !followsType(name) && !isLaterDeclarator(name)) return false;
    if (!isInTable) return true;
    // So does a function that gives CUDA's status.
    const bool givesStatus = NameTable::get().findName(before.text) || before.isAnyOf("CUDARTAPI CUDAAPI");
    return !name.text.ends_with("_t") && !(name.next() == "(" && givesStatus);
  }

  void declare(const Token &name) {
    if (name.previous() == "define" || (scopes.size() == 1 && parentheses == 0))
      declarations[""].emplace(name.text);
    else if (parentheses > 0)
      coming.locals.emplace(name.text);
    else
      (scopes.back().title ? declarations[*scopes.back().title] : scopes.back().locals).emplace(name.text);
  }

  bool isInSight(std::string_view name) {
    const auto holds = [&](const Scope &scope) {
      return scope.locals.contains(name) ||
             std::ranges::any_of(scope.opened, [&](auto &title) { return declarations[title].contains(name); });
    };
    return declarations[""].contains(name) || holds(coming) || std::ranges::any_of(scopes, holds);
  }

  OwnNames::Declarations &declarations;
  std::vector<Scope> scopes;
  Scope coming; ///< What the next brace opens: it gets the parameters before it.
  unsigned parentheses = 0;
  std::vector<unsigned> outerParentheses;
};

} // namespace

OwnNames::OwnNames(std::vector<std::filesystem::path> folders) : includeFolders(std::move(folders)) {
  std::erase_if(includeFolders, isCudaToolkitFolder);
}

std::unordered_set<const Token *> OwnNames::find(const SourceText &source, const std::filesystem::path &path) {
  Declarations declarations = includedBy(source, path, 0);
  return ScopeWalk(declarations).run(source.tokens());
}

std::optional<std::filesystem::path> OwnNames::findHeader(const Token &headerName,
                                                          const std::filesystem::path &includer) const {
  const std::string_view name = headerName.text.substr(1, headerName.text.size() - 2);
  std::error_code absent;
  if (headerName.text.starts_with('"') && is_regular_file(includer.parent_path() / name, absent))
    return includer.parent_path() / name;
  for (const std::filesystem::path &folder : includeFolders)
    if (is_regular_file(folder / name, absent)) return folder / name;
  return std::nullopt;
}

OwnNames::Declarations OwnNames::includedBy(const SourceText &source, const std::filesystem::path &path,
                                            unsigned depth) {
  constexpr unsigned deepestInclusion = 200; // As in Clang.
  Declarations all;
  for (const Token &token : source.tokens())
    if (token.kind == Token::Kind::HeaderName && depth < deepestInclusion)
      if (const std::optional<std::filesystem::path> header = findHeader(token, path))
        for (const auto &[title, names] : declaredIn(*header, depth + 1)) all[title].insert(names.begin(), names.end());
  return all;
}

const OwnNames::Declarations &OwnNames::declaredIn(const std::filesystem::path &header, unsigned depth) {
  const auto [entry, isNew] = headers.try_emplace(weakly_canonical(header));
  if (!isNew) return entry->second;
  try {
    const SourceText source(readFile(header));
    Declarations declarations = includedBy(source, header, depth);
    ScopeWalk(declarations).run(source.tokens());
    entry->second = std::move(declarations);
  } catch (const std::system_error &) {
    // A header that cannot be read is like one that is not found.
  }
  return entry->second;
}

} // namespace hiptide::hipify
