# The everyday words that speech recognition runs into a title, as in "Plane of Anna" for "play Nirvana". They are
# compared by sound, and only to offer a title where phrases.yaml has found none. Keep the lists short.
# One of these is needed if the sentence has no verb.
verbs: [play, watch, listen to, put on, can you play, can we watch, could you put, i want to watch, i'd like to hear]
# These may stand between the verb and the title, and after the title.
before: [some, the album, music by, some music by]
after: [on Emby, please, on]
# Between a song and its artist, and between a series and its episode.
by: by
episode: episode
