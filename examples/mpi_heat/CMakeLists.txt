set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI COMPONENTS CXX)
if(NOT MPI_FOUND)
  message(STATUS "The MPI example is left out")
  return()
endif()

list(TRANSFORM MPI_CXX_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE includes)
hiptide_add_hip_program(mpi_heat SOURCES mpi_heat.hip OPTIONS ${includes} -DOMPI_SKIP_MPICXX
                        LIBRARIES ${MPI_CXX_LIBRARIES})
foreach(ranks 2 4)
  # Open MPI must be told to accept root, more ranks than cores, and a machine with neither ssh nor a network.
  hiptide_register_test(mpi_heat.${ranks}_ranks TIMEOUT 120
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/ranks_compile_once
            ${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG} ${ranks} ${CMAKE_CURRENT_BINARY_DIR}/bin/mpi_heat
    ENVIRONMENT HIPTIDE_DEVICES=cpu:${ranks} OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
                OMPI_MCA_rmaps_base_oversubscribe=1 OMPI_MCA_plm=isolated OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader
                OMPI_MCA_btl_vader_single_copy_mechanism=none)
endforeach()
