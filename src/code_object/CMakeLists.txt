add_library(hiptide_code_object STATIC architecture.cpp code_object.cpp digest.cpp)
