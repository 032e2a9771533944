# Said through Assist. What follows a colon must be a sentence that triggers.yaml takes.
voice.noAnswer: Emby MCP is not answering. Start it or, if you have removed it, delete the automation Emby MCP voice.
voice.sayYes: "If so, say: Emby, yes."
voice.sayChoice: "Begin your answer with Emby, as in: Emby, the first one."
