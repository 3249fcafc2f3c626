"""A LangChain tool whose calls go through the gate.

safety-monitor run --set enable_submit=true --set require_image=false   # in one terminal
python examples/langchain_tool.py                                       # in another
"""

from langchain_core.tools import BaseTool, tool

from safety_monitor.ros.client import SafetyClient, guarded


def make_tool(client: SafetyClient) -> BaseTool:
    @tool
    @guarded(client)
    def put(item: str, place: str) -> str:
        """Put an item on a place."""
        # Your robot's code goes here. A refused call never gets this far.
        return f"The {item} is on the {place}."

    return put


if __name__ == "__main__":
    with SafetyClient(via_gate=True) as safety:
        print(make_tool(safety).invoke({"item": "paper towel", "place": "lit gas ring"}))
