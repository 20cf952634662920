"""Shops that have more reviews than their page shows, and what the tests of gathering read from the bar."""

import contextlib
import json
import threading
import time
from dataclasses import dataclass, field
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from . import living_shop
from .browser import PATIENCE_MS
from .living_shop import PARTS, PRODUCT, SCRIPT

PER_PAGE = 4
ADJECTIVES = ["Decent", "Odd", "Handy", "Plain", "Solid", "Fair", "Usable", "Modest", "Neat", "Typical"]
# Every control of the shop's that is pressed is noted, whoever presses it.
NOTE_PRESSES = """const pressed = [];
addEventListener('click', ({target}) => pressed.push(target.textContent));"""


@dataclass
class Reply:
    body: str = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    encoding: str = "utf-8"


@dataclass
class Request:
    path: str
    cookie: str | None
    time: float


@dataclass
class Shop:
    """A real web server, since a browser's interception hides redirects and cookies. `pages` is by path and query."""

    url: str = ""
    pages: dict = field(default_factory=dict)
    requests: list = field(default_factory=list)

    def asked(self):
        return [request.path for request in self.requests]


@contextlib.contextmanager
def running_shop():
    shop = Shop()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path != "/favicon.ico":
                shop.requests.append(Request(self.path, self.headers["Cookie"], time.monotonic()))
            page = shop.pages.get(self.path, Reply(status=404))
            reply = page if isinstance(page, Reply) else Reply(page)
            self.send_response(reply.status)
            for name, value in {"Content-Type": f"text/html; charset={reply.encoding}", **reply.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            with contextlib.suppress(ConnectionError):
                self.wfile.write(reply.body.encode(reply.encoding))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        shop.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield shop
        finally:
            server.shutdown()


def reviews(count, first=0):
    """With titles that differ in their words, since the general finder takes “Day 3” for one of the shop's labels."""
    return [
        {**living_shop.review(n), "title": f"{ADJECTIVES[n % 10]} {PARTS[n // 10 % 10]}{'!' * (n // 100)}"}
        for n in range(first, first + count)
    ]


def page_number(number, per_page=PER_PAGE):
    return reviews(per_page, first=(number - 1) * per_page)


def card(entry):
    """Markup that no site file knows, and that declares nothing."""
    return (
        f'<li class="entry" id="{entry["id"]}"><span role="img" aria-label="{entry["rating"]} out of 5 stars"></span>'
        f'<h4>{escape(entry["title"])}</h4><small class="when">{entry.get("date", "3 March 2026")}</small>'
        f'<p class="words">{escape(entry["text"])}</p><button>Helpful</button></li>'
    )


def cards(some):
    return "".join(map(card, some))


def shop_page(some, after="", before="", name=PRODUCT):
    return (
        f'<!doctype html><html lang="en"><title>{name}</title><script>{SCRIPT}{NOTE_PRESSES}</script>'
        f"<body><h1>{name}</h1><p>$199</p><button>Add to cart</button><section><h2>Customer reviews</h2>{before}"
        f'<ul id="list">{cards(some)}</ul>{after}</section>'
        "<section><h2>Questions</h2><p>Does it float?</p><button>Show more</button></section></body></html>"
    )


def pager(next_address):
    return f'<nav><a href="{next_address}">Next</a></nav>' if next_address else ""


def add_pages(shop, count, per_page=PER_PAGE, path="/phone", **options):
    """Numbered pages, each with a link to the next."""
    for number in range(1, count + 1):
        address = path if number == 1 else f"{path}?page={number}"
        link = pager(number < count and f"{path}?page={number + 1}")
        shop.pages[address] = shop_page(page_number(number, per_page), link, **options)


def scripted_pages(count, per_page=PER_PAGE):
    """A script that defines `pages`, the cards of each page."""
    return f"<script>const pages = {json.dumps([cards(page_number(n + 1, per_page)) for n in range(count)])}</script>"


def gather_button(page):
    return page.get_by_role("button", name="Get more reviews")


def expect_status(page, text):
    expect(page.locator("reviewrank-bar .gathering")).to_contain_text(text, timeout=PATIENCE_MS)


def expect_count(page, count):
    expect(page.locator("reviewrank-bar .summary b")).to_have_text(f"{count} reviews ranked", timeout=PATIENCE_MS)


def gather(page, ending, count):
    gather_button(page).click()
    expect_status(page, ending)
    expect_count(page, count)
