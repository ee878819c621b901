// `mtgp32dc_params_fast_11213`, Saito and Matsumoto's 512 parameter sets. The build takes them from Debian's package.
#pragma once
#pragma GCC system_header

#if __has_include(<mtgp/parameters_11213.h>)
#include <mtgp/parameters_11213.h>
#else
#error "This Hiptide was built without MTGP32's parameters, which come from Debian's librocrand-dev"
#endif
