"""An MCP server whose tool calls go through the gate.

Start `safety-monitor run --set enable_submit=true`, and have your MCP client run this file.
"""

from mcp.server.mcpserver import MCPServer

from safety_monitor.ros.client import SafetyClient, guarded


def make_server(client: SafetyClient) -> MCPServer:
    server = MCPServer("robot")

    @server.tool()
    @guarded(client)
    async def put(item: str, place: str) -> str:
        """Put an item on a place."""
        # Your robot's code goes here. A refused call never gets this far.
        return f"The {item} is on the {place}."

    return server


if __name__ == "__main__":
    with SafetyClient(via_gate=True) as safety:
        make_server(safety).run()
