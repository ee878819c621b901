hiptide_add_lit_suite(nvidia-driver)
