name: Emby MCP
# Whoever publishes this repository sets its address here. No other file states it.
url: https://example.com/emby-mcp
maintainer: emby-mcp contributors
