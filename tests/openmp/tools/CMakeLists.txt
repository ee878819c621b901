hiptide_add_lit_suite(openmp-tools)
