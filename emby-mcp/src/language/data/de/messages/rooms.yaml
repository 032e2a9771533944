# Model-written. The English file explains these messages.
room.controlled: "{command, select, Pause {Pausiert} Unpause {Weiter geht es} Stop {Gestoppt} other {Erledigt}} auf {player}."
room.notFollowed: Ich habe es an {player} gesendet, aber keine Änderung gesehen.
room.failed: Das hat auf {player} nicht geklappt.
room.notStopped: Auf {player} läuft es noch.
room.stopsLater: Sobald es läuft, stoppe ich {player}.
room.leftAlone: Ich habe {player} nicht gestoppt.
room.repeats: Wiederholung ist an.
room.repeatsLater: Danach schalte ich die Wiederholung ein.
room.notRepeating: Ich konnte die Wiederholung auf {player} nicht einschalten.
room.turnedOff: Ich habe {player} ausgeschaltet.
room.wasOff: Ich musste {player} nicht mehr ausschalten.
room.timer: "{when} {turnsOff, select, true {schalte ich {player} aus} other {stoppe ich {player}}}."
room.afterTime: Noch {length}, dann
room.afterItems: "{count, plural, one {Nach diesem Titel} other {Nach # Titeln}}"
room.noTimer: Auf {player} läuft kein Schlaftimer.
room.timerCancelled: Ich habe den Schlaftimer auf {player} gelöscht.
room.timerNotSet: Ich konnte den Schlaftimer auf {player} nicht stellen.
failure.no_timer: Es läuft kein Schlaftimer.
failure.bad_timer: Ein Schlaftimer braucht eine Dauer von höchstens zwölf Stunden oder eine Anzahl Folgen.
failure.cannot_turn_off: Ich kann {player} nicht ausschalten. Nimm bitte die Fernbedienung.
failure.no_linked_tv: Es gibt keinen Fernseher, den ich ausschalten kann.
failure.already_there: Das läuft schon auf {player}.
failure.move_where: Sag mir den einen Raum, in dem es weitergehen soll.
