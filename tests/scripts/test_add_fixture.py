"""The contributors' scripts, run as contributors run them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"
PRIVATE = ["Zelda", "Quimby", "zq@mail", "Elmhurst", "sessiontoken", "4111222233334444", "verdigris", "track(", "R2XQ9"]
URL = "https://zelda:pw@shop.example/kettle/ref=Quimby?sessiontoken=1"


def card(number):
    return f"""<li class="review comment-author-Quimby" id="R2XQ9K7PLM{number}" data-user="Quimby" onclick="track()">
      <a href="/people/Zelda"><img src="https://cdn.example/Zelda.jpg" alt="Zelda Quimby">Zelda Quimby</a>
      <span aria-label="{number % 5 + 1} out of 5 stars"></span> <span>{number + 1} March 2026</span>
      <h3>{"abcdefghi"[number] * 3}, the verdigris kettle</h3><!-- zq@mail.example -->
      <p>Crème-coloured, with verdigris on the lid. {"It boils well. " * number}Ask zq@mail.example.</p></li>"""


def saved_page(body, charset="utf-8"):
    return f"""<!doctype html><meta charset="{charset}"><title>Hello Zelda</title><script>track("sessiontoken")</script>
      <header>Deliver to Zelda, 12 Elmhurst Road <input value="4111222233334444"></header>
      <h1>Kettle</h1><p>£39</p><ul>{body}</ul>"""


def run(script, *arguments, answer=""):
    command = [sys.executable, "-X", "utf8", SCRIPTS / script, *arguments]
    return subprocess.run(command, input=answer, capture_output=True, encoding="utf-8", check=False)


@pytest.fixture
def add(tmp_path):
    def add(content, case="acme/product", url=URL, answer="y\n"):
        (tmp_path / "saved.html").write_bytes(content)
        return run("add_fixture.py", tmp_path / "saved.html", case, "--url", url, "--pages", tmp_path, answer=answer)

    return add


def test_a_saved_page_becomes_a_fixture_without_personal_details(add, tmp_path):
    result = add(saved_page("".join(map(card, range(9))), "windows-1252").encode("cp1252"))
    assert result.returncode == 0, result.stderr
    assert "The saved page: 9 reviews, found by layer structure." in result.stdout
    assert "Crème-coloured" in result.stdout

    html, draft = ((tmp_path / "acme" / name).read_text("utf-8") for name in ("product.html", "product.json"))
    assert [secret for secret in PRIVATE if secret.lower() in (html + draft).lower()] == []
    expected = json.loads(draft)
    assert (expected["url"], expected["layer"]) == ("https://shop.example/kettle", "structure")
    assert [review["rating"] for review in expected["reviews"]] == [1, 2, 3, 4]
    assert all(review["title"] and review["text"] for review in expected["reviews"])

    measured = run("measure_finder.py", tmp_path, "--with", "no-site-files", "--with", "hashed-classes")
    assert "Pages with reviews read rightly: 1 of 1" in measured.stdout


def test_a_page_without_reviews_is_kept_whole_but_masked(add, tmp_path):
    assert "no reviews found" in add(saved_page("<li>Zelda's verdigris list</li>").encode("utf-16")).stdout
    html = (tmp_path / "acme" / "product.html").read_text("utf-8")
    assert "<header>" in html
    assert [secret for secret in PRIVATE if secret.lower() in html.lower()] == []


def test_nothing_is_written_unless_the_contributor_confirms(add, tmp_path):
    assert add(saved_page(card(1) + card(2)).encode(), answer="n\n").returncode == 1
    assert not (tmp_path / "acme").exists()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"case": "../outside"}, "site/case"),
        ({"url": "shop.example/kettle"}, "https://"),
        ({"content": b"From: <Saved by Blink>\nMIME-Version: 1.0"}, "not an HTML page"),
        ({"content": b""}, "not an HTML page"),
        ({"case": "taken/product"}, "exists"),
    ],
)
def test_a_mistake_is_named(add, tmp_path, change, message):
    (tmp_path / "taken").mkdir()
    (tmp_path / "taken" / "product.json").write_text("{}")
    result = add(**{"content": saved_page("").encode(), **change})
    assert result.returncode != 0
    assert message in result.stderr
    assert (tmp_path / "taken" / "product.json").read_text() == "{}"
