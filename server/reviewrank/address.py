"""Where the server listens."""

HOST = "127.0.0.1"
DEFAULT_PORT = 17431
SERVICE = "reviewrank"


def server_url(port: int) -> str:
    return f"http://{HOST}:{port}"
