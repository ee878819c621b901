// The device library is part of the compiler's own file, so the compiler's id covers it.
.macro embed name
  .balign 8
  .globl \name\()Begin, \name\()End
\name\()Begin:
  .incbin "device_library/\name\().bc"
\name\()End:
.endm

.section .rodata
embed builtins
embed math
embed openmp

.section .note.GNU-stack, "", %progbits
