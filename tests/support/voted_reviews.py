"""Made-up reviews whose votes follow a known rule, for the tests of `reviewrank evaluate`."""

import json
import random

import msgspec

from reviewrank_model.reading.record import Record

DETAILS = [
    "The battery lasted {} hours on a charge.",
    "The screen stayed readable in the sun after {} days.",
    "The speaker filled a room of {} people with clear sound.",
    "It took {} minutes to set up with the manual.",
    "The camera focused well on {} photos at night.",
]
CHATTER = [
    "My {} said hello to me this morning.",
    "We went to see the {} on the weekend.",
    "I was thinking about my {} when it came.",
    "There is not a lot to say to the {} about it.",
]
LETTERS = "bcdfghklmnprtvz"
NOUNS = ["aunt", "uncle", "neighbour", "teacher", "cousin", "friend", "dentist", "landlord", "sister", "baker"]


def made_up_reviews(products=12, each=24, by_chance=False, seed=0):
    """Voters like the reviews that give details, or vote `by_chance`."""
    rng = random.Random(seed)
    records = []
    for product in range(products):
        for number in range(each):
            detailed = number % 2 == 0
            sentences = [s.format(rng.randrange(2, 99)) for s in rng.sample(DETAILS, 3)] if detailed else []
            sentences += [s.format(rng.choice(NOUNS)) for s in rng.sample(CHATTER, 1 if detailed else 4)]
            order = "-".join("".join(rng.choices(LETTERS, k=5)) for _ in range(5))  # Words that no other review has.
            liked = rng.random() < 0.5 if by_chance else detailed
            record = Record(
                text=" ".join([f"This was my order {order}.", *sentences]),
                rating=1 if number % 8 < 2 else 5,
                product_id=f"product-{seed}-{product}",
                category="phones" if product % 2 else "tablets",
                source="made-up",
                helpful_votes=rng.randint(8, 10) if liked else rng.randint(1, 3),
                total_votes=10,
            )
            records.append(record)
    return records


def write_reviews(path, records, text_column="text"):
    rows = [msgspec.structs.asdict(record) for record in records]
    rows = [{text_column if k == "text" else k: v for k, v in row.items() if v is not None} for row in rows]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path
