# French, model-written.
voice.noAnswer: Emby MCP ne répond pas. Il faut le démarrer ou, s’il a été retiré, supprimer l’automatisation Emby MCP voice.
voice.sayYes: "Si oui, il suffit de dire : Emby, oui."
voice.sayChoice: "La réponse doit commencer par Emby, par exemple : Emby, le premier."
