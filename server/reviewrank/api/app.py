"""The HTTP API."""

import traceback
from collections.abc import Callable
from importlib.metadata import version

from flask import Flask, Response, abort, render_template, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from reviewrank_model.errors import ModelError, ReviewRankError

from ..address import SERVICE
from ..demo.sample_shop import SHOP_FOLDER, read_sample_shop
from ..engine import EngineWatcher
from .refusals import MAX_REVIEWS, refuse_large_bodies, refuse_web_pages
from .wire import decode_request, encode

_ROUTES = "POST /v1/rank, GET /v1/health, GET /v1/dictionaries, POST /v1/stop and GET /demo"


def create_app(engines: EngineWatcher, stop: Callable[[], None], exits_when_idle: bool = False) -> Flask:
    """`stop` is called when `reviewrank stop` asks the server to end."""
    app = Flask(__name__, static_folder=None, template_folder=SHOP_FOLDER)
    # Flask would answer a doubled slash and OPTIONS by itself, and not in JSON.
    app.url_map.merge_slashes = app.config["PROVIDE_AUTOMATIC_OPTIONS"] = False
    app.before_request(refuse_web_pages)
    app.before_request(refuse_large_bodies)
    identity = {"service": SERVICE, "version": version("reviewrank"), "exits_when_idle": exits_when_idle}

    @app.get("/v1/health")
    def health() -> Response:
        try:
            engine = engines.current()
        except ModelError as error:
            return _json({**identity, "model": None, "error": str(error)}, 503)
        model, problems = engine.model, list(engine.library.problems.values())
        return _json({**identity, "model": model.name, "model_date": model.date, "dictionary_problems": problems})

    @app.get("/v1/dictionaries")
    def dictionaries() -> Response:
        listing = engines.current().library.listing()
        return _json({"dictionaries": [{"name": name, "label": label} for name, label in listing]})

    @app.post("/v1/rank")
    def rank() -> Response:
        page = decode_request(request.get_data(cache=False))
        request.input_stream.close()  # Waitress would keep the body in memory until the reply.
        if len(page.reviews) > MAX_REVIEWS:
            abort(413, f"The request has {len(page.reviews):,} reviews. Send at most {MAX_REVIEWS:,} at a time.")
        return _json(engines.current().analyser.rank(page))

    @app.post("/v1/stop")
    def stop_server() -> Response:
        if request.origin is not None:
            abort(403, "Nothing in a browser may stop the server. Run `reviewrank stop`.")
        stop()
        return _json({"stopping": True})

    @app.get("/demo")
    def demo() -> str:
        return render_template("shop.html", shop=read_sample_shop())

    @app.errorhandler(ReviewRankError)
    def explain(error: ReviewRankError) -> Response:
        return _json({"error": str(error)}, 503 if isinstance(error, ModelError) else 400)

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> Response:
        lost = isinstance(error, NotFound | MethodNotAllowed)
        reply = _json({"error": f"{error.name}. This server answers {_ROUTES}." if lost else error.description})
        reply.status_code = error.code or 500
        reply.headers.extend(header for header in error.get_headers() if header[0] != "Content-Type")
        return reply

    @app.errorhandler(Exception)
    def internal_error(error: Exception) -> Response:
        # The exception's own message could quote a review, so only its type and place are logged.
        kind = type(error).__name__
        app.logger.error("%s at\n%s", kind, "".join(traceback.format_tb(error.__traceback__)))
        return _json({"error": f"ReviewRank failed with {kind}. This is a bug: please report it."}, 500)

    return app


def _json(value: object, status: int = 200) -> Response:
    return Response(encode(value), status, content_type="application/json")
