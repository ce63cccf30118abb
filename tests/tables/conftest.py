import inspect

import pytest

from tests.tables.virtual_time import VirtualTimeLoop


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs this folder's async tests on a clock that jumps, so that a minute takes no time."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    VirtualTimeLoop.run(test(**arguments))
    return True
