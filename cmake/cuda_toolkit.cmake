# Makes cuda/, which has the shape of NVIDIA's toolkit, for the builds that look for one. It is apart from bin/ and lib/
# so that it hides no real toolkit unasked. Apart from the generated headers it holds only links.
set(toolkit ${PROJECT_BINARY_DIR}/cuda)
# CMake takes the folder of NVIDIA's math library as the sign of a toolkit.
file(MAKE_DIRECTORY ${toolkit}/bin ${toolkit}/include ${toolkit}/lib64 ${toolkit}/nvvm/libdevice)
file(CREATE_LINK ../../bin/hipcc ${toolkit}/bin/nvcc SYMBOLIC)

# A host compiler gets this one folder, and CUDA's headers include HIP's.
foreach(name IN LISTS own_headers ITEMS hipcub mtgp rocprim thrust)
  file(CREATE_LINK ../../include/${name} ${toolkit}/include/${name} SYMBOLIC)
endforeach()
file(CREATE_LINK ../../lib/hiptide/cuda/hiptide_names ${toolkit}/include/hiptide_names SYMBOLIC)

foreach(pair cuda:amdhip64 cudart:amdhip64 nvrtc:hiprtc nvToolsExt:roctx64 cublas:hipblas cublasLt:hipblaslt cufft:hipfft
             curand:hiprand nccl:rccl cusolver:hipsolver cusparse:hipsparse)
  string(REGEX MATCH "(.*):(.*)" pair ${pair})
  file(CREATE_LINK ../../lib/lib${CMAKE_MATCH_2}.so ${toolkit}/lib64/lib${CMAKE_MATCH_1}.so SYMBOLIC)
endforeach()
# A program that was linked here also looks here for the libraries by their own names.
foreach(library IN LISTS libraries)
  get_target_property(version ${library} SOVERSION)
  get_target_property(name ${library} OUTPUT_NAME)
  if(NOT name)
    set(name ${library})
  endif()
  file(CREATE_LINK ../../lib/lib${name}.so.${version} ${toolkit}/lib64/lib${name}.so.${version} SYMBOLIC)
endforeach()
foreach(name cudadevrt cudart_static culibos)
  configure_file(cmake/packages/libcudart_static.ld ${toolkit}/lib64/lib${name}.a COPYONLY)
endforeach()

install(DIRECTORY ${toolkit} DESTINATION .)
