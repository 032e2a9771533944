# What is said when Emby is too slow for an answer, and the request goes on.
stillLooking: Emby is slow to answer. I am still looking, and will play it if I find it.
stillStarting: Emby is slow to answer. I am still starting it.
