"""Turns the markup that dumps leave in a review back into the text that a shopper saw."""

import html
import re
import unicodedata

# Only whole tags that shops use, so that "<3", "size <M but >S" and "a<b and b>c" stay text.
_ATTRIBUTES = r"""(?>(?:\s+[\w:-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+))*)\s*/?"""
_BREAK = re.compile(rf"</?(?:br|p|div|li|ul|ol|hr|h[1-6]|blockquote|tr|td|table){_ATTRIBUTES}>", re.IGNORECASE)
_MARKUP = re.compile(
    rf"(</?(?:a|b|i|u|em|strong|span|font|img|input|video|sup|sub|small|code|pre|html|body|tbody|th){_ATTRIBUTES}>"
    r"|<!--[^<>]*-->|<(?:script|style)[^<>]*>[^<]*</(?:script|style)>)",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:amp;)?(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z]\w{1,30});")
# Amazon's product links and media, and Steam's formatting.
_BRACKETED = re.compile(
    r"\[\[(?:ASIN:\w++ ?+([^\[\]]*+)|(?:VIDEO|IMAGE)ID:[^\[\]]*)\]\]"
    r"|\[/?(?:b|i|u|h[1-3]|spoiler|strike|list|olist|quote|url(?:=[^\[\]]*)?)\]"
)


def plain_text(text: str) -> str:
    if "&" in text:  # First, since some exports escape their tags. A bare "&copy" in "print&copy" is left alone.
        text = _ENTITY.sub(lambda entity: html.unescape(f"&{entity[1]};"), text)
    # Most markup is line breaks alone, which are not worth a parser's time.
    if "<" in text and _MARKUP.search(text := _BREAK.sub("\n", text)):
        text = _without_tags(text)
    if "[" in text:
        text = _BRACKETED.sub(r"\1", text)
    # Macs may write an accent as a character of its own, at which the tokeniser would split the word.
    return (text if text.isascii() else unicodedata.normalize("NFC", text).replace("\xa0", " ")).strip()


def _without_tags(text: str) -> str:
    from bs4 import BeautifulSoup

    parts = _MARKUP.split(text)
    parts[::2] = map(html.escape, parts[::2])
    # In <pre>, the parser keeps the blank lines between tags.
    return BeautifulSoup(f"<pre>{''.join(parts)}</pre>", "html.parser").get_text()
