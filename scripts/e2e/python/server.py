"""A server on the official Python SDK, which serves streamable HTTP on the port given as its argument."""

import sys

from mcp.server import MCPServer
from pydantic import BaseModel

server = MCPServer("counter", instructions="Count words with count_words.")


class Count(BaseModel):
    """The structured result of count_words."""

    words: int
    longest: str


@server.tool()
def count_words(text: str) -> Count:
    """Count the words of a text."""
    words = text.split()
    return Count(words=len(words), longest=max(words, key=len, default=""))


if __name__ == "__main__":
    server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
