noAnswer: Emby MCP is not answering. Start it, or delete the automation Emby MCP voice if you have removed it.
rules:
  emby: emby
emby: |
  watch {title}
  play {title} on <emby> [{rest}]
all: |
  play {title}
