hiptide_add_test(fft_test GPU SOURCES fft_test.cpp LIBRARIES hipfft rocfft)
# A right program draws no finding.
hiptide_register_test(check.fft COMMAND hiptide check $<TARGET_FILE:fft_test> --gtest_filter=Rocfft.*:Streams.*)
hiptide_add_hip_test(fft_callbacks_test GPU SOURCES callbacks_test.hip LIBRARIES hipfft rocfft)
add_subdirectory(tools)
