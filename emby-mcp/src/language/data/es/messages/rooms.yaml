# Model-written. The English file explains these messages.
room.controlled: "{command, select, Pause {En pausa} Unpause {Reanudado} Stop {Detenido} other {Hecho}} en {player}."
room.notFollowed: He enviado la orden a {player}, pero no ha cambiado nada.
room.failed: No ha funcionado en {player}.
room.notStopped: La reproducción sigue en {player}.
room.stopsLater: Pararé {player} en cuanto empiece.
room.leftAlone: No he parado {player}.
room.repeats: La repetición está activada.
room.repeatsLater: Después activaré la repetición.
room.notRepeating: No he podido activar la repetición en {player}.
room.turnedOff: He apagado {player}.
room.wasOff: No ha hecho falta apagar {player}.
room.timer: "{turnsOff, select, true {Apagaré} other {Pararé}} {player} {when}."
room.afterTime: dentro de {length}
room.afterItems: "{count, plural, one {después de este título} other {después de # títulos}}"
room.noTimer: No hay temporizador de apagado en {player}.
room.timerCancelled: He cancelado el temporizador de apagado en {player}.
room.timerNotSet: No he podido poner el temporizador de apagado en {player}.
failure.no_timer: No hay ningún temporizador de apagado.
failure.bad_timer: El temporizador de apagado necesita un tiempo de doce horas como máximo, o un número de episodios.
failure.cannot_turn_off: No puedo apagar {player}, así que usa su control remoto.
failure.no_linked_tv: No hay ninguna tele que pueda apagar.
failure.already_there: Eso ya está en {player}.
failure.move_where: Dime una sola habitación a la que pasarlo.
