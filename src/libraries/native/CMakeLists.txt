# What the libraries share. Each links its own copy.
add_library(hiptide_native STATIC call.cpp failure.cpp handles.cpp library.cpp workspace.cpp)
target_link_libraries(hiptide_native PUBLIC amdhip64 PRIVATE ${CMAKE_DL_LIBS})
