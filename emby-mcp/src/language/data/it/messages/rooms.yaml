# Model-written. The English file explains these messages.
room.controlled: "{command, select, Pause {In pausa} Unpause {Ripreso} Stop {Fermato} other {Fatto}} su {player}."
room.notFollowed: Ho inviato il comando a {player}, ma non è cambiato nulla.
room.failed: Non ha funzionato su {player}.
room.notStopped: La riproduzione continua su {player}.
room.stopsLater: Fermerò {player} appena inizia.
room.leftAlone: Non ho fermato {player}.
room.repeats: La ripetizione è attiva.
room.repeatsLater: Poi attiverò la ripetizione.
room.notRepeating: Non ho potuto attivare la ripetizione su {player}.
room.turnedOff: Ho spento {player}.
room.wasOff: Non c’era bisogno di spegnere {player}.
room.timer: "{turnsOff, select, true {Spegnerò} other {Fermerò}} {player} {when}."
room.afterTime: tra {length}
room.afterItems: "{count, plural, one {dopo questo titolo} other {dopo # titoli}}"
room.noTimer: Non c’è un timer di spegnimento su {player}.
room.timerCancelled: Ho annullato il timer di spegnimento su {player}.
room.timerNotSet: Non ho potuto impostare il timer di spegnimento su {player}.
failure.no_timer: Non c’è nessun timer di spegnimento.
failure.bad_timer: Un timer di spegnimento richiede una durata fino a dodici ore, o un numero di episodi.
failure.cannot_turn_off: Non posso spegnere {player}, quindi usa il telecomando.
failure.no_linked_tv: Non c’è nessuna TV che io possa spegnere.
failure.already_there: È già in riproduzione su {player}.
failure.move_where: Dimmi una sola stanza in cui spostarlo.
