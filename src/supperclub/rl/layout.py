"""Where each part of an observation lies."""


def slices(*parts: tuple[str, int]) -> dict[str, slice]:
    found, start = {}, 0
    for name, length in parts:
        found[name] = slice(start, start + length)
        start += length
    return found
