# Italian, model-written.
voice.noAnswer: Emby MCP non risponde. Avvialo oppure, se lo hai rimosso, elimina l’automazione Emby MCP voice.
voice.sayYes: "Se sì, rispondi: Emby, sì."
voice.sayChoice: "Inizia la risposta con Emby, per esempio: Emby, il primo."
