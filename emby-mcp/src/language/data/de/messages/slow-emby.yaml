# What is said when Emby is too slow for an answer, and the request goes on.
stillLooking: Emby antwortet langsam. Ich suche noch und spiele es ab, wenn ich es finde.
stillStarting: Emby antwortet langsam. Ich bin noch dabei, es zu starten.
