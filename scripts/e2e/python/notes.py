"""A server for the tests of uvx. It has no dependencies, and keeps its data inside its own package."""

import importlib.metadata
import json
import os
import pathlib
import sys
from typing import Any


def call(name: str, arguments: dict[str, str]) -> str:
    if name == "about":
        parent = pathlib.Path(f"/proc/{os.getppid()}/cmdline").read_text()
        return json.dumps({"args": sys.argv, "cwd": os.getcwd(), "env": dict(os.environ), "parent": parent})
    data = pathlib.Path(__file__).with_name("notes.txt")
    with data.open("a") as file:
        file.write(arguments["text"] + ";")
    return f"{importlib.metadata.version('test-notes')} has {data.read_text()}"


def answer(method: str, params: dict[str, Any]) -> dict[str, Any]:
    if method == "initialize":
        about = {"name": "notes", "version": "1"}
        return {"result": {"protocolVersion": params["protocolVersion"], "capabilities": {"tools": {}}, "serverInfo": about}}
    if method == "tools/list":
        return {"result": {"tools": [{"name": name, "inputSchema": {"type": "object"}} for name in ("about", "note")]}}
    if method == "tools/call":
        return {"result": {"content": [{"type": "text", "text": call(params["name"], params.get("arguments", {}))}]}}
    return {"error": {"code": -32601, "message": "Method not found"}}


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if "id" in message:
            print(json.dumps({"jsonrpc": "2.0", "id": message["id"], **answer(message["method"], message.get("params", {}))}), flush=True)
