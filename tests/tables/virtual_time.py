import asyncio
import selectors


class _JumpingSelector(selectors.SelectSelector):
    now = 1000.0

    def select(self, timeout=None):
        assert timeout is not None, "the test is waiting for something that will never happen"
        self.now += timeout
        return []


class VirtualTimeLoop(asyncio.SelectorEventLoop):
    """Jumps to the next timer when it would sleep."""

    def __init__(self):
        self._clock = _JumpingSelector()
        super().__init__(self._clock)

    def time(self):
        return self._clock.now

    @classmethod
    def run(cls, coroutine):
        with asyncio.Runner(loop_factory=cls) as runner:
            return runner.run(coroutine)
