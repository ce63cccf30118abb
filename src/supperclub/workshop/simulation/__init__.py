"""Many games among bots: a Plan is `run`, and an observer such as Tally counts what happens."""
