# What is said when Emby is too slow for an answer, and the request goes on.
stillLooking: Emby répond lentement. Je cherche encore, et je lancerai la lecture si je trouve.
stillStarting: Emby répond lentement. Le lancement est encore en cours.
