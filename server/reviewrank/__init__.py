"""The local server, the command line and the browser launcher."""
