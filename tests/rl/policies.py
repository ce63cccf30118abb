from zlib import crc32


def scrambled(observation, mask):
    """Plays at random, and otherwise if any number of the observation is different."""
    legal = mask.nonzero()[0]
    return legal[crc32(observation.tobytes()) % len(legal)]


class Diary:
    def __init__(self):
        self.steps = []

    def __call__(self, observation, mask):
        self.steps.append((observation.tolist(), mask.tolist()))
        return scrambled(observation, mask)


class Remade:
    """Makes its bot anew for each move, as a live table does."""

    @classmethod
    def of(cls, bot):
        return type("Remade", (cls,), {"bot": bot})

    def __init__(self, *arguments):
        self.arguments, self.events = arguments, []

    def choose(self, view, prompt, events):
        self.events += events
        return self.bot(*self.arguments).choose(view, prompt, self.events)


def episode(env, policy, seed):
    """Each step's observation, reward and info."""
    seen, _ = env.reset(seed=seed)
    steps, over = [], False
    while not over:
        seen, reward, over, truncated, info = env.step(policy(seen, env.action_masks()))
        assert not truncated
        steps.append((seen, reward, info))
    return steps
