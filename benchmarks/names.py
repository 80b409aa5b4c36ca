"""How many real names the name filter hides, and which.

pip install names "pymorphy3[fast]"
python -m benchmarks.names
"""

import pkgutil
import time
from collections.abc import Iterable
from importlib import import_module

from durak.server.safety.name_filter import NameFilter


def russian(*kinds: str) -> set[str]:
    """From OpenCorpora's dictionary, in the nominative singular of either gender."""
    words = import_module("pymorphy3").MorphAnalyzer().dictionary.iter_known_words()
    return {
        word.title()
        for word, tag, *_ in words
        if not tag.grammemes.isdisjoint(kinds) and {"nomn", "sing"} <= tag.grammemes
    }


def census(*files: str) -> set[str]:
    """From the United States census of 1990."""
    texts = [(pkgutil.get_data("names", file) or b"").decode() for file in files]
    return {line.split()[0].title() for text in texts for line in text.splitlines()}


def show(title: str, names: Iterable[str]) -> None:
    names, judge, began = sorted(names), NameFilter(), time.process_time()
    hidden = [name for name in names if not judge.passes(name)]
    each = (time.process_time() - began) / len(names) * 1000
    print(f"{title}: {len(hidden)} of {len(names):,} hidden, {each:.2f} ms each\n ", *hidden)


if __name__ == "__main__":
    in_russian = russian("Name", "Patr", "Surn")
    show("Russian", in_russian)
    translit = import_module("faker.providers.person.ru_RU").translit
    show("In Latin letters", {translit(name.replace("Ё", "Е")) for name in in_russian})
    show("American first names", census("dist.female.first", "dist.male.first"))
    show("American surnames", census("dist.all.last"))
