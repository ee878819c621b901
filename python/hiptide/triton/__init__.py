"""A back end for Triton that needs no PyTorch for ROCm. Triton finds it through the package's entry point.

Triton's own compiler for AMD makes the machine code, and Hiptide's runtime runs that. Every `import triton` imports the
two modules here, so they do nothing until Triton chooses this driver.
"""
