# The kernel cache is keyed on this file, so that a warm start need not read the compiler.
file(SHA1 ${PROGRAM} digest)
file(WRITE ${OUTPUT} "${digest}\n")
