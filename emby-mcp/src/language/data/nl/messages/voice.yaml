# Dutch, model-written.
voice.noAnswer: Emby MCP antwoordt niet. Start het, of verwijder de automatisering Emby MCP voice als je het niet meer gebruikt.
voice.sayYes: "Zo ja, zeg dan: Emby, ja."
voice.sayChoice: "Begin je antwoord met Emby, bijvoorbeeld: Emby, de eerste."
