"""What the package raises, apart from TypeError and ValueError for a wrong argument."""


class Error(RuntimeError):
    """The system lacks something, the runtime has refused a call, or a kernel has failed."""


class CompileError(Error):
    """Its text is the compiler's."""
