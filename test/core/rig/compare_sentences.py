"""Compares sentence triggers with Core's own sentences, using Core's matcher. Reads JSON, and writes JSON.

In: `language`, the triggers' `templates`, and `sentences` to try. Out: which of those are `taken`; how many of Core's
sentences were `sampled`, and which of them are `stolen`; and the triggers' sentences that Core would have `understood`.
"""

import json
import random
import sys
from collections.abc import Iterator

from hassil.expression import Alternative, Expression, ListReference, Permutation, RuleReference, TextChunk
from hassil.intents import Intents, RangeSlotList, TextSlotList, WildcardSlotList
from hassil.recognize import recognize
from home_assistant_intents import get_intents

SAMPLES_PER_TEMPLATE = 20
SAMPLES_PER_TRIGGER = 150
HOUSE = {"name": ["Lamp", "TV"], "area": ["Kitchen"], "floor": ["Upstairs"]}
ANY_WORDS = "Clockwork Tide"

chance = random.Random(1)


def say(part: Expression, rules: dict, lists: dict) -> str:
    """One way of saying a template, at random: there are far too many to list."""
    if isinstance(part, TextChunk):
        return part.original_text
    if isinstance(part, RuleReference):
        return say(rules[part.rule_name].expression, rules, lists)
    if isinstance(part, ListReference):
        values = lists.get(part.list_name)
        if isinstance(values, TextSlotList):
            return say(chance.choice(values.values).text_in, rules, lists)
        return str(values.start) if isinstance(values, RangeSlotList) else ANY_WORDS
    if isinstance(part, Alternative):
        return say(chance.choice(part.items), rules, lists)
    items = chance.sample(part.items, len(part.items)) if isinstance(part, Permutation) else part.items
    return "".join(say(item, rules, lists) for item in items)


def samples(intents: Intents, count: int) -> Iterator[str]:
    for intent in intents.intents.values():
        for data in intent.data:
            rules = intents.expansion_rules | data.expansion_rules
            lists = intents.slot_lists | data.slot_lists
            for template in data.sentences * count:
                yield " ".join(say(template.expression, rules, lists).split())


def main() -> None:
    given = json.load(sys.stdin)
    core = Intents.from_dict(get_intents(given["language"]))
    core.slot_lists |= {name: TextSlotList.from_strings(values) for name, values in HOUSE.items()}
    ours = Intents.from_dict({"language": "en", "intents": {"Ours": {"data": [{"sentences": given["templates"]}]}}})
    for template in ours.intents["Ours"].data[0].sentences:
        ours.slot_lists |= {name: WildcardSlotList(name) for name in template.list_names()}

    plain = set(samples(core, SAMPLES_PER_TEMPLATE))
    # Core drops words such as "please" and "I would like" before it matches.
    theirs = plain | {f"{chance.choice(core.skip_words)} {text}" for text in sorted(plain)}
    speaker = {"area": {"value": "Kitchen", "text": "Kitchen"}}
    json.dump(
        {
            "taken": [text for text in given["sentences"] if recognize(text, ours)],
            "sampled": len(theirs),
            "stolen": sorted(text for text in theirs if recognize(text, ours)),
            "understood": sorted(
                text
                for text in set(samples(ours, SAMPLES_PER_TRIGGER))
                if recognize(text, core, intent_context=speaker)
            ),
        },
        sys.stdout,
    )


main()
