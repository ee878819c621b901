// CUDA's eight-bit floats are OCP's, whichever AMD GPU the device stands for.
#pragma once

#define ncclFloat8e4m3 hiptideFloat8e4m3Ocp
#define ncclFloat8e5m2 hiptideFloat8e5m2Ocp
