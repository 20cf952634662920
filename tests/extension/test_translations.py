"""The shipped translations: each is complete, and a browser set to its language shows it."""

import contextlib
import json
import re
import subprocess
import tomllib

import pytest
from playwright.sync_api import expect

from reviewrank_model.dictionaries.library import shipped_text
from reviewrank_model.flags import reasons
from tests.support.browser import ROOT
from tests.support.varied_shop import badge, bar, findings, highlighted, only, open_shop

CATALOGUES = {
    path.parent.name: json.loads(path.read_bytes()) for path in (ROOT / "extension").glob("_locales/*/messages.json")
}
ENGLISH = CATALOGUES.pop("en")
FEATURES = {
    path.stem: list(tomllib.loads(shipped_text(path.stem))["features"])
    for path in (ROOT / "shared_model" / "reviewrank_model" / "dictionaries" / "shipped").glob("*.toml")
}
PLURAL_FORM = re.compile(r"_(zero|one|two|few|many|other)$")
PLURAL_CATEGORIES = """
const rules = new Intl.PluralRules(process.argv[1]);
console.log(...new Set(Array.from({length: 1000}, (_, count) => rules.select(count))));
"""
# A message that tells the shopper what to press, and the label that it quotes.
QUOTED_LABELS = {"privacyText": "gather", "welcomeElsewhereText": "siteAlways"}

each_language = pytest.mark.parametrize("language", sorted(CATALOGUES))


def key_of(*words):
    return re.sub("[ -]", "_", " ".join(words))


def english_for(key):
    return ENGLISH[re.sub(r"^(feature_\w+)_in_\w+$", r"\1", PLURAL_FORM.sub("_other", key))]


def test_each_language_has_a_folder_that_all_its_regions_fall_back_to():
    # In Chromium and Firefox, pt serves pt-BR and pt-PT, and zh serves zh-CN and zh-TW.
    assert set(CATALOGUES) >= {"de", "es", "fr", "it", "ja", "pt", "zh"}
    for language, messages in CATALOGUES.items():
        assert messages["language"]["message"].split("-")[0] == language.split("_")[0]


@each_language
def test_it_says_who_wrote_it_and_its_description_fits_the_stores(language):
    assert "model-written" in CATALOGUES[language]["language"]["description"]
    assert len(CATALOGUES[language]["extensionDescription"]["message"]) <= 132


@each_language
def test_it_has_every_message_in_each_of_its_plural_forms_and_no_other(language):
    messages = CATALOGUES[language]
    command = ["node", "-e", PLURAL_CATEGORIES, messages["language"]["message"]]
    categories = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    # A message whose count is never 1 has no _one in English either.
    wanted = {key for key in ENGLISH if not key.endswith("_one")}
    wanted |= {PLURAL_FORM.sub(f"_{form}", key) for key in ENGLISH if key.endswith("_one") for form in categories}
    allowed = {key_of("feature", name, "in", dictionary) for dictionary, names in FEATURES.items() for name in names}
    assert wanted - set(messages) == set()
    assert set(messages) - wanted - allowed == set()


@each_language
def test_its_placeholders_and_commands_are_those_of_the_english(language):
    def fixed_parts(entry):
        return sorted(re.findall(r"`[^`]*`|\$\w*\$?", entry["message"])), entry.get("placeholders")

    for key, entry in CATALOGUES[language].items():
        assert entry["message"].strip(), key
        assert fixed_parts(entry) == fixed_parts(english_for(key)), key


@each_language
def test_a_label_is_quoted_as_it_is_shown(language):
    for key, label in QUOTED_LABELS.items():
        assert CATALOGUES[language][label]["message"] in CATALOGUES[language][key]["message"]


@each_language
def test_every_shipped_feature_has_a_name_that_no_other_in_its_dictionary_has(language):
    messages = CATALOGUES[language]
    assert FEATURES
    for dictionary, names in FEATURES.items():
        assert key_of("dictionary", dictionary) in messages
        keys = [key_of("feature", name) for name in names]
        labels = [messages.get(f"{key}_in_{key_of(dictionary)}", messages[key])["message"] for key in keys]
        assert [label for label in labels if labels.count(label) > 1] == [], dictionary


@each_language
def test_every_reason_that_the_server_gives_is_translated(language):
    wording = reasons._SINKING | reasons._BEFORE_FEATURES | reasons._AFTER_FEATURES
    assert wording
    for code, english in wording.items():
        assert CATALOGUES[language][key_of("reason", code)]["message"] != english


@pytest.fixture
def browser_in(start_browser, server, tmp_path):
    """`browser_in("de")`. Extensions follow this setting even where Chromium has no language packs."""
    with contextlib.ExitStack() as stack:

        def start(language):
            (tmp_path / "Local State").write_text(json.dumps({"intl": {"app_locale": language}}), "utf-8")
            return stack.enter_context(start_browser(server.port, profile=tmp_path))

        yield start


@pytest.mark.parametrize(
    ("language", "summary", "complaints", "usefulness", "details"),
    [
        ("de", "11 Rezensionen sortiert", "Was stört", "Nutzen", ["Beschreibt monatelange Nutzung", "Akku", "0,"]),
        ("ja", "11件を順位付け", "不満な点", "有用度", ["数か月使った感想がある", "バッテリー", "に触れている"]),
    ],
)
def test_the_bar_the_badge_and_its_details_are_translated(
    browser_in, language, summary, complaints, usefulness, details
):
    page = open_shop(browser_in(language))
    expect(bar(page).locator(".summary b")).to_have_text(summary)
    expect(findings(page, complaints).first).to_be_visible()

    thorough = badge(page, "thorough")
    thorough.get_by_role("button", name=usefulness).click()
    expect(thorough.locator(".ui")).to_have_attribute("lang", language)
    expect(thorough.locator(".reasons")).to_be_visible()
    expect(thorough.locator(".reasons")).not_to_contain_text(re.compile("Covers|Describes|battery|screen"))
    for words in details:
        expect(thorough.locator(".ui")).to_contain_text(words)


def test_a_feature_chosen_by_its_japanese_name_is_marked_in_japanese_text(browser_in):
    text = "先月買いました。バッテリーが半日で切れてしまいます。画面はとても明るくて見やすいです。"
    page = open_shop(browser_in("ja"), only("thanks", "nice") | {"japanese": (2, text)})
    bar(page).get_by_role("button", name=re.compile(r"^全\d+項目$")).click()
    page.get_by_role("group", name="レビューの声").get_by_role("button", name="バッテリー").click()
    expect(bar(page)).to_contain_text("「バッテリー」に触れている1件を表示中。")
    assert "".join(highlighted(page)["japanese"]).rstrip("。") == "バッテリーが半日で切れてしまいます"
