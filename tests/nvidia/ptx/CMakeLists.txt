hiptide_add_lit_suite(ptx)
