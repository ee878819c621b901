add_library(hiptide_findings STATIC finding.cpp)
