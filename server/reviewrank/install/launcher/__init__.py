"""Lets the extension start the server, through the browsers' native messaging."""

NAME = "org.reviewrank.launcher"
