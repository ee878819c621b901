"""What pip puts on the path as hiptide, hipcc and the other tools."""

import os
import signal
import sys

from ._errors import Error
from ._installation import check_system, prefix


def main() -> None:
    name = os.path.basename(sys.argv[0])
    try:
        check_system(compiles=name == "hipcc")
    except Error as error:
        sys.exit(f"{name}: {error}")
    # Python ignores these, and the tool would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    tool = str(prefix() / "bin" / name)
    os.execv(tool, [tool, *sys.argv[1:]])
