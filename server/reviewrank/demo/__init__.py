"""The sample shop, and the browser that `reviewrank demo` shows it in."""
