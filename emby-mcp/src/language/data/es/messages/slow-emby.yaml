# What is said when Emby is too slow for an answer, and the request goes on.
stillLooking: Emby tarda en responder. Sigo buscando y lo reproduciré si lo encuentro.
stillStarting: Emby tarda en responder. Todavía lo estoy iniciando.
