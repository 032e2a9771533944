# German, model-written.
voice.noAnswer: Emby MCP antwortet nicht. Starte es, oder lösche die Automation Emby MCP voice, falls du es entfernt hast.
voice.sayYes: "Wenn ja, sag: Emby, ja."
voice.sayChoice: "Beginne deine Antwort mit Emby, zum Beispiel: Emby, das erste."
