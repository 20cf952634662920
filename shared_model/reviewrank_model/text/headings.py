"""Finds headings such as "Pros:" and "Nachteile", and the lines that stand under them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .clauses import Span
from .normalise import LIST_ITEM

# The lists are model-written.
_FOR = r"""pro'?s?|positives?|advantages?|pluses|plus points?|likes?|liked|good|goods
|good (?:points|things|stuff)|strengths|upsides?|merits
|(?:what|things) (?:i|we) (?:like|liked|love|loved)(?: about it)?|what'?s good|vorteile?|positiv|avantages?
|points? (?:forts?|positifs?)|les plus|ventajas|lo bueno|lo mejor|a favor|vantaggi|pregi|vantagens|prós
|pontos positivos|voordelen|pluspunten|zalety|plusy|fördelar|artıları?|плюсы|достоинства|优点|優點|良い点
|良かった点|長所|メリット|장점|फायदे|खूबियां|المميزات|الإيجابيات"""
_AGAINST = r"""con'?s?|negatives?|disadvantages?|minuses|minus points?|dislikes?|disliked|bad|bads
|bad (?:points|things|stuff)|weaknesses|downsides?|drawbacks?|demerits|not so good|ugly|what'?s bad
|(?:what|things) (?:i|we) (?:don'?t|do not|didn'?t|did not) like(?: about it)?
|(?:what|things) (?:i|we) (?:dislike|hate)d?|nachteile?|negativ|[ck]ontras?|inconvénients?
|points? (?:faibles?|négatifs?)|les moins|desventajas|lo malo|lo peor|en contra|contro|svantaggi|difetti
|desvantagens|pontos negativos|nadelen|minpunten|wady|minusy|nackdelar|eksileri?|минусы|недостатки|缺点|缺點
|悪い点|悪かった点|短所|デメリット|단점|नुकसान|कमियां|العيوب|السلبيات"""
_CLOSING = r"""pros (?:and|&|/) cons|overall|(?:in )?conclusion|(?:final )?verdict|(?:in )?summary|bottom line
|all in all|final thoughts|other thoughts|comments?|update|edit|fazit|insgesamt|en résumé|conclusión|en resumen
|conclusione|conclusão|conclusie|podsumowanie|sammanfattning|sonuç|итог|вывод|комментарий|总结|總結|総評|まとめ
|총평|निष्कर्ष|الخلاصة"""
_VERDICTS = ("good", "bad", "ugly", "like", "liked", "not so good", "positive", "negative")
_NOTHING = re.compile(
    r"\W*(?:none|nothing|nil|n/a|no (?:real |major )?cons|not (?:much|many|any)|can'?t (?:think|find)|haven'?t found"
    r"|keine?\W*$|aucun\W*$|nada|ningun[oa]|nessuno|brak\W*$|нет\W*$|暂无|(?:无|没有|なし)\W*$|없음)",
    re.IGNORECASE,
)
_NAME = f"(?:the )?(?:(?P<closing>{_CLOSING})|(?P<praise>{_FOR})|(?P<faults>{_AGAINST}))".replace("\n", "")
# A name opens a line or a sentence, and is set off from what follows.
_HEADING = re.compile(
    rf"(?:^[^\w\n]{{0,8}}|(?<=[.!?。;,])\s?|\s(?=(?:pros|cons)\s?:|(?-i:PROS|CONS)\b(?! AND| &)(?<!AND CONS))){_NAME}"
    r"(?:[ *=#\]】]{0,8}(?::|[-–—]\s|(?<=s)[-–—]|[-–—]?$)|(?<=(?-i:PROS|CONS))\b|(?(closing),|(?!)))",
    re.IGNORECASE,
)


class Passage(NamedTuple):
    span: Span  # A line, or the part of one between headings.
    side: int  # 1 under a heading of good points, -1 under one of bad points, else 0.


def split_passages(text: str) -> Iterator[Passage]:
    """A heading holds until the next one, or until an empty line that no list item follows."""
    side, items, after_gap = 0, 0, False
    start, text_end = 0, len(text.rstrip())
    for line in text.split("\n"):
        if after_gap and items and line.strip() and not LIST_ITEM.match(line):
            side = 0
        after_gap = not line.strip()
        done = 0
        is_last = start + len(line) >= text_end
        for heading in [*(found for found in _HEADING.finditer(line) if _is_heading(found, is_last)), None]:
            end = heading.start() if heading else len(line)
            if line[done:end].strip():
                side = 0 if not items and _NOTHING.match(line, done, end) else side
                items += 1
                yield Passage((start + done, start + end), side)
            if heading:
                side, items, done = bool(heading["praise"]) - bool(heading["faults"]), 0, heading.end()
        start += len(line) + 1


def _is_heading(found: re.Match[str], is_last_line: bool) -> bool:
    """A heading has something under it, and a bare "Good" is a verdict."""
    if found.end() < len(found.string):
        return True
    if is_last_line:
        return False
    return found[0].endswith((":", "-")) or (found.start() == 0 and found[0].strip().lower() not in _VERDICTS)
