#error "Hiptide has no MTGP32 generator: use XORWOW, Philox4x32-10 or MRG32k3a"
