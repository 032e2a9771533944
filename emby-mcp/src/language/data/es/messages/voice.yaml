# Spanish, model-written.
voice.noAnswer: Emby MCP no responde. Inícialo o, si lo has quitado, borra la automatización Emby MCP voice.
voice.sayYes: "Si es así, di: Emby, sí."
voice.sayChoice: "Empieza tu respuesta con Emby, por ejemplo: Emby, el primero."
