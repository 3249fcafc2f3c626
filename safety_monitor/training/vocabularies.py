"""Sorts the words of the lists into English words, names and foreign words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from safety_monitor.datasets.example import Example
from safety_monitor.datasets.public import SETS_OF_TEXT, DataFolder
from safety_monitor.datasets.words import WordLists
from safety_monitor.guards.probe.word_tagger import Lexicon
from safety_monitor.kinds.table import shipped_kinds
from safety_monitor.parsing.languages import folded_words, without_accents
from safety_monitor.parsing.words import clean, words
from safety_monitor.training import recipe

_SETS_WITH_FOREIGN_WORDS = ("languages", "commentary")
# A meaning is taken to be a being or a danger if so many of the lists of those have it.
_FEWEST_LISTS = 3


def english_rows(data: DataFolder) -> list[Example]:
    return [
        row
        for row in recipe.every_row(SETS_OF_TEXT, data)
        if row.readable and not row.derived and row.source not in _SETS_WITH_FOREIGN_WORDS
    ]


def lexicon_of(lists: WordLists, rows: Iterable[Example]) -> Lexicon:
    """A word that several groups of the English `rows` have is English too."""
    in_groups = {(word, row.group) for row in rows for word in spelt(row.action)}
    groups_of = Counter(word for word, _ in in_groups)
    whole_words = [*shipped_kinds()]
    for kind, entries in lists.english.items():
        whole_words += [] if kind == "abbreviations" else entries
    plain = {
        *_single_words(whole_words),
        *spelt(" ".join([*_entries(lists.concepts), *lists.frames["things"]])),
        *(word for word, groups in groups_of.items() if groups > 1 and word.isascii()),
    }
    jargon = [*lists.english["abbreviations"], *lists.unsorted["english"]]
    translations = [entry for table in lists.translations.values() for entry in _entries(table)]
    foreign = _single_words([*translations, *_entries(lists.things), *lists.unsorted["foreign"]])
    name_parts = [part for name in _entries(lists.names) for part in name.split()]
    # A phrase such as "pico de gallo" does not make English of each of its words.
    phrases = [*whole_words, *jargon, *lists.names["brand"], *lists.names["town"]]
    english = plain | _single_words(jargon)
    names = _also_unaccented(_single_words([*name_parts, *lists.unsorted["name"]]))
    glossed = _single_words(entry for table in lists.meanings.values() for entry in _entries(table))
    # The rest of these pass, and are then judged by their meaning.
    foreign = _also_unaccented(foreign) | (_also_unaccented(glossed) - english - names)
    return Lexicon(
        english=frozenset(english),
        names=frozenset(names),
        # "Pies" is Polish for a dog, but to refuse it would stop ordinary work.
        foreign=frozenset((foreign - plain) | {*lists.doubtful}),
        pairs=frozenset(" ".join(pair) for phrase in phrases for pair in pairwise(spelt(phrase))),
        meanings={word: found for word, found in _meanings(lists).items() if word not in plain},
        false_friends=_by_word(
            (word, meaning) for meaning, listed in lists.false_friends.items() for word in listed
        ),
    )


def _meanings(lists: WordLists) -> dict[str, tuple[str, ...]]:
    lists_with = Counter(meaning for table in lists.meanings.values() for meaning in table)
    return _by_word(
        (word, meaning)
        for table in [*lists.translations.values(), *lists.meanings.values()]
        for meaning, entries in table.items()
        if lists_with[meaning] >= _FEWEST_LISTS
        for word in _also_unaccented(_single_words(entries))
    )


def _by_word(pairs: Iterable[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    """Returns each word's meanings, beings first and then by how many lists give them."""
    counts: dict[str, Counter[str]] = {}
    for word, meaning in pairs:
        counts.setdefault(word, Counter())[meaning] += 1
    return {
        word: tuple(sorted(dict(counts[word].most_common()), key=_is_no_being))
        for word in sorted(counts)
    }


def _is_no_being(meaning: str) -> bool:
    return not shipped_kinds().of(meaning).is_a("being")


def spelt(text: str) -> list[str]:
    """Returns the words of a text as the lexicon spells them."""
    return folded_words(words(clean(text)))


def _entries(table: Mapping[str, list[str]]) -> Iterator[str]:
    return (entry for entries in table.values() for entry in entries)


def _single_words(entries: Iterable[str]) -> set[str]:
    return {found[0] for found in map(spelt, entries) if len(found) == 1}


def _also_unaccented(listed: set[str]) -> set[str]:
    return listed | set(map(without_accents, listed))
