hiptide_add_lit_suite(machine-code)
