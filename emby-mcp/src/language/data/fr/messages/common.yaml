# French. ../../en/messages/common.yaml explains the format.
# A title or a player may have either gender, so no word agrees with one.
locale: fr-FR
elided: de que

item.episode: "{series} saison {season} épisode {episode}"
item.special: "{series} épisode spécial {episode}"
item.byArtist: "{title} de {artist}"
item.fromSeries: "{title} de la série {series}"
item.withYear: "{title} {year}"
item.ofKind: "{type, select, Movie {le film } Series {la série } MusicAlbum {l’album } Audio {la chanson } Playlist {la playlist } other {}}{title}"
item.more: "{more} de plus"
item.hidden: Quelque chose
subject.mix: un mix dans le style de {title}
subject.several: "{title} et {more} de plus"
duration.hours: "{hours, plural, one {une heure} other {# heures}}"
duration.minutes: "{minutes, plural, one {une minute} other {# minutes}}"
duration.moment: moins d’une minute

started.playing: Je lance {subject} sur {player}.
started.again: Je relance {subject} sur {player}.
started.resuming: Je reprends {subject} sur {player}.
started.queued: J’ai ajouté {subject} à la file d’attente sur {player}.
started.waking: J’allume {player} pour lancer {subject}.
started.unconfirmed: J’ai envoyé {subject} sur {player}, mais la lecture n’a pas commencé.
started.replaced: Une demande plus récente pour {player} a remplacé celle-ci.
started.wouldPlay: Je lancerais {subject} sur {player}.
started.wouldWake: J’allumerais {player} pour lancer {subject}.
missing.subtitles: "Il n’y a pas de sous-titres{language, select, none {} other { en {language}}}."
missing.audio: Il n’y a pas de piste audio en {language}.

caveat.profile_picker: Emby demande qui regarde sur {player}. Choisissez-y un profil.
caveat.cannot_turn_on: Je ne peux pas allumer {player}, il faut le faire à la main.
caveat.needs_other_user: J’allume {player}, mais la lecture ne commencera que si quelqu’un d’autre que le dernier utilisateur se connecte.
caveat.will_queue_once_started: Je l’ajouterai à la file d’attente dès que {player} aura démarré.
caveat.source_not_listed: "{player} est en marche, mais ne propose pas encore {source}, seulement {sources}."
caveat.played_at_once: L’application a lancé la lecture tout de suite au lieu de la mettre en attente.
caveat.follow_up_not_queued: La suite n’a pas pu être ajoutée à la file d’attente.
caveat.took_only_some: Emby n’a pris que {taken} des {total} éléments.

ask.didYouMean: Vous vouliez dire {choices} ?
ask.doYouMean: Vous voulez dire {choices} ?
ask.which: "{choices} ?"
ask.onPlayer: Sur {choices} ?
ask.sayTitle: Plusieurs titres correspondent, alors dites {requests}. Lequel voulez-vous ?
ask.sayPlayer: "Redites-le en précisant où : {places}. Lequel voulez-vous ?"
choice.year: celui de {value}
choice.artist: de {value}
choice.kind: "{value, select, Movie {le film} Series {la série} Episode {l’épisode} BoxSet {la collection} MusicAlbum {l’album} Audio {la chanson} MusicArtist {l’artiste} Playlist {la playlist} other {la vidéo}}"
request.watch: regarde {title}
request.play: joue {title} sur Emby
request.place: sur {player}

notFound.indexing: Je suis encore en train de parcourir la bibliothèque, réessayez dans quelques minutes.
notFound.anything: Je n’ai rien trouvé de tel dans {title}.
notFound.season: La saison {season} de {title} n’est pas dans la bibliothèque.
notFound.episode: L’épisode {episode} de {title} n’est pas dans la bibliothèque.
notFound.both: L’épisode {episode} de la saison {season} de {title} n’est pas dans la bibliothèque.

controlled: >-
  {command, select,
  pause {En pause.}
  unpause {Je reprends.}
  stop {Lecture arrêtée.}
  volume {Volume {volume, select, none {modifié} other {à {volume}}}.}
  louder {Volume {volume, select, none {augmenté} other {à {volume}}}.}
  quieter {Volume {volume, select, none {baissé} other {à {volume}}}.}
  mute {Son coupé.}
  unmute {Son rétabli.}
  subtitles {Sous-titres {isOff, select, true {désactivés} other {activés}}.}
  repeat {Répétition {isOff, select, true {désactivée} other {activée}}.}
  shuffle {Lecture aléatoire {isOff, select, true {désactivée} other {activée}}.}
  other {C’est fait.}}
notFollowed: J’ai envoyé la commande, mais {player} n’a pas réagi.
wouldControl: J’enverrais cette commande au lecteur.
cancelled: D’accord.
notUnderstood: Désolé, je n’ai pas compris.

nowPlaying: "{title} {isPaused, select, true {est en pause} other {passe}} sur {player}."
timeLeft: Il reste {length} avant la fin de {title}.
cast: "{count, plural, =0 {Je ne sais pas qui joue dans {title}.} other {Dans {title}, on retrouve {names}.}}"
director: "{count, plural, =0 {Je ne sais pas qui a réalisé {title}.} one {{names} a réalisé {title}.} other {{names} ont réalisé {title}.}}"
have: Oui, nous avons {titles}.
haveNear: "Non{count, plural, =0 {, ce n’est pas dans la bibliothèque} other {, mais nous avons {titles}}}."
whatIsNew: "{count, plural, =0 {Rien n’a été ajouté.} one {Le dernier ajout est {titles}.} other {Les derniers ajouts sont {titles}.}}"
suggest: "{count, plural, =0 {Je n’ai rien à proposer.} other {Je vous propose {titles}.}}"
episodesLeft: "{count, plural, =0 {Il ne reste aucun épisode de {title}.} one {Il reste un épisode de {title}.} other {Il reste # épisodes de {title}.}}"

failure.nothing_playing: "Rien n’est en cours de lecture{player, select, none {} other { sur {player}}}."
failure.unknown_player: "Je ne connais aucun lecteur nommé {asked}.{players, select, none {} other { Je peux utiliser {players}.}}"
failure.several_players: J’hésite entre {players}, dites-moi lequel.
failure.no_player: Aucun lecteur Emby n’est disponible. Ouvrez d’abord Emby sur un appareil.
failure.no_such_title: Je n’ai pas trouvé {title}.
failure.nothing_to_play: Je n’ai rien trouvé de ce genre.
failure.app_not_running: Emby n’est pas ouvert sur {player}. Ouvrez-le d’abord.
failure.tv_off: "{player} n’est pas en marche."
failure.cannot_turn_on: Je ne peux pas allumer {player}. Il faut le faire à la main.
failure.cannot_open_emby: Je n’ai pas pu ouvrir Emby sur {player}.
failure.profile_picker: Emby demande qui regarde sur {player}. Choisissez-y un profil.
failure.not_allowed: Ce n’est pas autorisé sur {player}.
failure.not_at_this_time: "{user} n’a pas le droit de lancer quoi que ce soit à cette heure-ci."
failure.not_supported: L’application Emby sur {player} ne sait pas faire ça.
failure.cannot_seek: "{player} ne permet ni d’avancer ni de reculer dans ce contenu."
failure.mute_unknown: Je ne sais pas si le son est coupé sur {player}, utilisez sa télécommande.
failure.cannot_play_medium: "{player} ne peut pas lire {medium, select, video {de vidéo} audio {de musique} other {ça}}."
failure.past_the_end: C’est après la fin. La durée est de {length}.
failure.no_such_chapter: "{chapters, plural, =0 {Il n’y a pas de chapitres.} one {Il n’y a qu’un chapitre.} other {Ce chapitre n’existe pas. Il y en a #.}}"
failure.no_intro_marker: Je ne sais pas où se termine le générique.
failure.intro_over: Le générique est déjà terminé.
failure.no_such_subtitles: "{languages, select, none {Il n’y a pas de sous-titres.} other {Il n’y a de sous-titres qu’en {languages}.}}"
failure.no_such_audio: "{languages, select, none {Il n’y a pas d’autre piste audio.} other {Le son n’existe qu’en {languages}.}}"
failure.out_of_range: Il faut une valeur entre {min} et {max}.
failure.bad_value: Je ne peux pas le faire ainsi, je n’ai donc rien fait.
failure.forbidden: Ce n’est pas autorisé.
failure.not_signed_in: Je ne suis pas connecté à Emby.
failure.rate_limited: Il y a trop de demandes. Réessayez dans une minute.
failure.emby_failed: Je n’arrive pas à joindre Emby. Réessayez dans une minute.
failure.emby_too_slow: Emby met trop de temps à répondre. Réessayez dans un instant.
failure.home_assistant_failed: Je n’arrive pas à joindre Home Assistant pour commander la télé. Réessayez dans une minute.
failure.too_large: C’est trop long pour moi.
failure.other: Désolé, ça n’a pas marché.
