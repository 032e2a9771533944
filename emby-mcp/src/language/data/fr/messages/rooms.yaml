# Model-written. The English file explains these messages.
room.controlled: "{command, select, Pause {En pause} Unpause {Lecture reprise} Stop {Lecture arrêtée} other {C’est fait}} sur {player}."
room.notFollowed: J’ai envoyé la commande à {player}, mais rien n’a changé.
room.failed: Cela n’a pas fonctionné sur {player}.
room.notStopped: La lecture continue sur {player}.
room.stopsLater: J’arrêterai {player} dès que la lecture aura commencé.
room.leftAlone: Je n’ai pas arrêté {player}.
room.repeats: La répétition est activée.
room.repeatsLater: J’activerai ensuite la répétition.
room.notRepeating: Je n’ai pas pu activer la répétition sur {player}.
room.turnedOff: J’ai éteint {player}.
room.wasOff: Je n’ai pas eu besoin d’éteindre {player}.
room.timer: "{turnsOff, select, true {J’éteindrai} other {J’arrêterai}} {player} {when}."
room.afterTime: dans {length}
room.afterItems: "{count, plural, one {après ce titre} other {après # titres}}"
room.noTimer: Il n’y a pas de minuterie de veille sur {player}.
room.timerCancelled: J’ai annulé la minuterie de veille sur {player}.
room.timerNotSet: Je n’ai pas pu régler la minuterie de veille sur {player}.
failure.no_timer: Il n’y a pas de minuterie de veille.
failure.bad_timer: Une minuterie de veille demande une durée de douze heures au plus, ou un nombre d’épisodes.
failure.cannot_turn_off: Je ne peux pas éteindre {player}, utilisez sa télécommande.
failure.no_linked_tv: Il n’y a aucune télé que je puisse éteindre.
failure.already_there: C’est déjà en cours sur {player}.
failure.move_where: Indiquez une seule pièce où continuer.
