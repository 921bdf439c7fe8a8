"""Small random damage, to text or to bytes."""


def mutated(chance, original, scraps, most_edits=6):
    """Each edit overwrites a stretch, which may be empty, with a scrap, nothing, noise or a copy of another."""
    for _edit in range(chance.randint(1, most_edits)):
        at = chance.randrange(len(original) + 1)
        copied = original[chance.randrange(len(original) + 1) :][: chance.choice([3, 20, 200])]
        scrap = chance.choice(scraps)
        rare = chance.choice([_noise(chance, original), scrap * chance.choice([2, 12, 120, 5000])])
        (new,) = chance.choices([scrap, original[:0], copied, rare], [4, 2, 2, 1])
        original = original[:at] + new + original[at + chance.choice([0, 0, 0, 1, 1, 2, 5, 40]) :]
    return original


def _noise(chance, like):
    if isinstance(like, bytes):
        return chance.randbytes(chance.randint(1, 4))
    return chr(chance.randrange(chance.choice([0x80, 0x3000, 0x110000])))
