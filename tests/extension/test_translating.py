"""Every word that ReviewRank draws in a page comes from its messages, or from a review."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser import Browser
from tests.support.offline_chromium import copy_extension, launch_chromium
from tests.support.varied_shop import REVIEWS, badge, open_shop

OUR_WORDS = """() => [...document.querySelectorAll('reviewrank-bar, reviewrank-badge')].flatMap(({shadowRoot}) =>
  [...shadowRoot.querySelectorAll(':not(q, .quote, .excerpt)')].flatMap((element) => [
    element.ariaLabel,
    element.matches('.finding, .pick') ? '' : element.title,
    ...[...element.childNodes].map((node) => node.nodeValue),
  ])).join(' ')"""


def test_no_english_is_left_and_plurals_numbers_and_lists_follow_the_language(playwright, server, tmp_path):
    extension = copy_extension(tmp_path / "extension", server.port)
    path = extension / "_locales" / "en" / "messages.json"
    messages = json.loads(path.read_bytes())
    for entry in messages.values():
        # Placeholders stay, and every other word becomes one Cyrillic letter.
        entry["message"] = re.sub(r"(\$\w+\$)|[A-Za-z]+", lambda word: word[1] or "ж", entry["message"])
    messages["language"]["message"] = "ru"
    messages["ranked_many"] = messages["ranked_other"] | {"message": "$count$ отзывов"}
    path.write_text(json.dumps(messages), "utf-8")

    with launch_chromium(playwright, tmp_path / "profile", extension) as context:
        page = open_shop(Browser(context))
        page.locator("reviewrank-bar .finding").first.click()
        page.locator("reviewrank-bar .filter .link").first.click()
        for name in REVIEWS.keys() - {"swahili"}:
            badge(page, name).get_by_role("button").click()
            page.keyboard.press("Escape")
        expect(page.locator("reviewrank-bar .summary b")).to_have_text("11 отзывов")
        words = page.evaluate(OUR_WORDS)

    assert re.findall("[A-Za-z]+", words) == []
    assert "ж, ж, ж и " in words
    assert re.search(r"0,\d\d", words)
