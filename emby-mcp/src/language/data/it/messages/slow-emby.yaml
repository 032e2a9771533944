# What is said when Emby is too slow for an answer, and the request goes on.
stillLooking: Emby risponde lentamente. Sto ancora cercando e lo riproduco se lo trovo.
stillStarting: Emby risponde lentamente. Lo sto ancora avviando.
