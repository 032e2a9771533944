# What is said when Emby is too slow for an answer, and the request goes on.
stillLooking: Emby reageert traag. Ik zoek nog en speel het af als ik het vind.
stillStarting: Emby reageert traag. Ik ben het nog aan het starten.
