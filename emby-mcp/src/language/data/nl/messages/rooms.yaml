# Model-written. The English file explains these messages.
room.controlled: "{command, select, Pause {Gepauzeerd} Unpause {Hervat} Stop {Gestopt} other {Gedaan}} op {player}."
room.notFollowed: Ik heb het naar {player} gestuurd, maar zag niets veranderen.
room.failed: Dat is op {player} niet gelukt.
room.notStopped: Op {player} speelt het nog.
room.stopsLater: Zodra het begint, stop ik {player}.
room.leftAlone: Ik heb {player} niet gestopt.
room.repeats: Herhalen staat aan.
room.repeatsLater: Daarna zet ik herhalen aan.
room.notRepeating: Ik kon herhalen op {player} niet aanzetten.
room.turnedOff: Ik heb {player} uitgezet.
room.wasOff: Ik hoefde {player} niet meer uit te zetten.
room.timer: "{turnsOff, select, true {Ik zet {player} {when} uit} other {Ik stop {player} {when}}}."
room.afterTime: over {length}
room.afterItems: "{count, plural, one {na deze titel} other {na # titels}}"
room.noTimer: Er loopt geen slaaptimer op {player}.
room.timerCancelled: Ik heb de slaaptimer op {player} geannuleerd.
room.timerNotSet: Ik kon de slaaptimer op {player} niet instellen.
failure.no_timer: Er loopt geen slaaptimer.
failure.bad_timer: Een slaaptimer heeft een tijd van hoogstens twaalf uur nodig, of een aantal afleveringen.
failure.cannot_turn_off: Ik kan {player} niet uitzetten, dus gebruik de afstandsbediening.
failure.no_linked_tv: Er is geen tv die ik kan uitzetten.
failure.already_there: Dat speelt al op {player}.
failure.move_where: Noem één kamer waar het verder moet gaan.
