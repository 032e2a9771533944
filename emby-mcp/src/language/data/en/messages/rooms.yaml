# Several rooms, moving between them, the sleep timer and turning off.
# In the room.* messages, {player} may be a list of several, so no verb may have to agree with it.
room.controlled: "{command, select, Pause {Paused} Unpause {Playing} Stop {Stopped} other {Done}} on {player}."
room.notFollowed: I sent that to {player}, but saw no change.
room.failed: That did not work on {player}.
room.notStopped: It has not stopped on {player}.
room.stopsLater: I will stop {player} once it has started.
room.leftAlone: I have not stopped {player}.
room.repeats: Repeat is on.
room.repeatsLater: I will then turn on repeat.
room.notRepeating: I could not turn on repeat on {player}.
room.turnedOff: I turned off {player}.
room.wasOff: I found {player} already off.
room.timer: I will {turnsOff, select, true {turn off} other {stop}} {player} {when}.
room.afterTime: in {length}
room.afterItems: "{count, plural, one {after this one} =2 {after this one and the next} other {after # in all}}"
room.noTimer: There is no sleep timer on {player}.
room.timerCancelled: I cancelled the sleep timer on {player}.
room.timerNotSet: I could not set the sleep timer on {player}.

failure.no_timer: No sleep timer is set.
failure.bad_timer: A sleep timer needs a time of up to twelve hours, or a number of episodes.
failure.cannot_turn_off: I cannot turn off {player}, so use its remote.
failure.no_linked_tv: There is no TV that I can turn off.
failure.already_there: That is already on {player}.
failure.move_where: Say which one room to move it to.
