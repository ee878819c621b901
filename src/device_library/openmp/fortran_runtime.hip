// The part of flang's runtime that target regions commonly call: assignment of arrays, `print *` and `stop`.
#include "thread.hpp"

using hiptide_detail::failAssertion;

namespace {

/// As ISO_Fortran_binding.h lays it out.
struct Descriptor {
  struct Axis {
    long long lower;
    long long extent;
    long long strideBytes;
  };

  HIPTIDE_DEVICE const Axis &axis(int index) const { return reinterpret_cast<const Axis *>(this + 1)[index]; }

  HIPTIDE_DEVICE Word count() const {
    Word elements = 1;
    for (int index = 0; index < rank; ++index) elements *= axis(index).extent;
    return elements;
  }

  /// In the order of Fortran's elements. A scalar stands for each of them.
  HIPTIDE_DEVICE char *element(Word number) const {
    char *address = base;
    for (int index = 0; index < rank; ++index) {
      address += (long long)(number % axis(index).extent) * axis(index).strideBytes;
      number /= axis(index).extent;
    }
    return address;
  }

  /// The first byte that it covers, or with `isEnd` the one after the last.
  HIPTIDE_DEVICE char *limit(bool isEnd) const {
    char *address = isEnd ? base + elementBytes : base;
    for (int index = 0; index < rank; ++index)
      if ((axis(index).strideBytes > 0) == isEnd) address += (axis(index).extent - 1) * axis(index).strideBytes;
    return address;
  }

  char *base;
  Word elementBytes;
  int version;
  unsigned char rank;
  signed char type;
  unsigned char attribute;
  unsigned char extra;
};

HIPTIDE_DEVICE void copyBytes(char *to, const char *from, Word bytes) {
  for (Word index = 0; index < bytes; ++index) to[index] = from[index];
}

HIPTIDE_DEVICE void assign(const Descriptor &to, const Descriptor &from, const char *file, int line) {
  constexpr signed char derivedType = 42;
  bool fits = to.base != nullptr && to.type == from.type && to.elementBytes == from.elementBytes;
  for (int index = 0; index < from.rank; ++index) fits &= to.axis(index).extent == from.axis(index).extent;
  if (!fits || to.type == derivedType)
    failAssertion("in a target region, an assigned array is of an intrinsic type, and has its shape already", file,
                  line);
  const Word count = to.count();
  const Word bytes = to.elementBytes;
  if (count == 0) return;
  if (to.limit(true) <= from.limit(false) || from.limit(true) <= to.limit(false)) {
    for (Word index = 0; index < count; ++index) copyBytes(to.element(index), from.element(index), bytes);
    return;
  }
  char *values = static_cast<char *>(allocateOrFail(count * bytes));
  for (Word index = 0; index < count; ++index) copyBytes(values + index * bytes, from.element(index), bytes);
  for (Word index = 0; index < count; ++index) copyBytes(to.element(index), values + index * bytes, bytes);
  release(values);
}

/// One `print` becomes one `printf`, so that the lines of threads do not mix. A long one takes several.
class Line {
public:
  HIPTIDE_DEVICE void start() {
    length = 0;
    count = 0;
    followsText = false;
  }

  HIPTIDE_DEVICE bool addText(const char *text, Word size) {
    if (!followsText) add(' ');
    for (Word index = 0; index < size; ++index) {
      makeRoom();
      if (text[index] == '%') add('%');
      add(text[index]);
    }
    followsText = true;
    return true;
  }

  template <class Value> HIPTIDE_DEVICE bool addValue(const char *conversion, Value value) {
    makeRoom();
    while (*conversion != 0) add(*conversion++);
    values[count++] = __builtin_bit_cast(Word, value);
    followsText = false;
    return true;
  }

  HIPTIDE_DEVICE void end() {
    add('\n');
    flush();
  }

private:
  HIPTIDE_DEVICE void add(char character) { format[length++] = character; }

  HIPTIDE_DEVICE void makeRoom() {
    constexpr unsigned longestAddition = 16;
    if (length + longestAddition > sizeof format || count == maxValues) flush();
  }

  HIPTIDE_DEVICE void flush() {
    constexpr unsigned printfService = 0;
    add(0);
    __hiptide_host_call(printfService, reinterpret_cast<Word>(format), reinterpret_cast<Word>(values),
                        count * sizeof(Word));
    length = 0;
    count = 0;
  }

  static constexpr unsigned maxValues = 24;
  Word values[maxValues];
  char format[296];
  unsigned length;
  unsigned count;
  bool followsText;
};

} // namespace

EXPORT void _FortranAAssign(Descriptor *to, const Descriptor *from, const char *file, int line) {
  assign(*to, *from, file, line);
}
EXPORT void _FortranAAssignTemporary(Descriptor *to, const Descriptor *from, const char *file, int line) {
  assign(*to, *from, file, line);
}

EXPORT void _FortranAStopStatement(int /*code*/, bool /*isError*/, bool /*isQuiet*/) {
  failAssertion("a target region does not `stop`", "Fortran", 0);
}
EXPORT void _FortranAStopStatementText(const char * /*text*/, Word /*size*/, bool /*isError*/, bool /*isQuiet*/) {
  failAssertion("a target region does not `stop`", "Fortran", 0);
}
EXPORT void _FortranAReportFatalUserError(const char *message, const char *file, int line) {
  failAssertion(message, file, line);
}

EXPORT Line *_FortranAioBeginExternalListOutput(int unit, const char *file, int line) {
  constexpr int standardOutput = 6;
  if (unit != standardOutput) failAssertion("a target region writes only to the standard output", file, line);
  auto *made = static_cast<Line *>(allocateOrFail(sizeof(Line)));
  made->start();
  return made;
}
EXPORT bool _FortranAioOutputAscii(Line *line, const char *text, Word size) { return line->addText(text, size); }
EXPORT bool _FortranAioOutputLogical(Line *line, bool value) { return line->addValue(" %s", value ? "T" : "F"); }
EXPORT bool _FortranAioOutputInteger8(Line *line, signed char value) {
  return line->addValue<long long>(" %lld", value);
}
EXPORT bool _FortranAioOutputInteger16(Line *line, short value) { return line->addValue<long long>(" %lld", value); }
EXPORT bool _FortranAioOutputInteger32(Line *line, int value) { return line->addValue<long long>(" %lld", value); }
EXPORT bool _FortranAioOutputInteger64(Line *line, long long value) { return line->addValue(" %lld", value); }
EXPORT bool _FortranAioOutputReal32(Line *line, float value) { return line->addValue<double>(" %#.9G", value); }
EXPORT bool _FortranAioOutputReal64(Line *line, double value) { return line->addValue(" %#.17G", value); }
EXPORT bool _FortranAioOutputComplex32(Line *line, float real, float imaginary) {
  return line->addValue<double>(" (%#.9G", real) && line->addValue<double>(",%#.9G)", imaginary);
}
EXPORT bool _FortranAioOutputComplex64(Line *line, double real, double imaginary) {
  return line->addValue(" (%#.17G", real) && line->addValue(",%#.17G)", imaginary);
}
EXPORT int _FortranAioEndIoStatement(Line *line) {
  line->end();
  release(line);
  return 0;
}
