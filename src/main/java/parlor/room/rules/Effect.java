package parlor.room.rules;

import java.time.Duration;
import java.util.OptionalLong;
import parlor.store.record.SavedMatch;
import parlor.store.write.Change;

/** What the rules ask of the world around them. */
public sealed interface Effect {
    record Save(Change change) implements Effect {}

    /** The answer is a {@link RoomEvent.MatchSaved} with the same version, or with a later one. */
    record SaveMatch(SavedMatch match, int version) implements Effect {}

    /** The answer is a {@link RoomEvent.MatchRead} or a {@link RoomEvent.MatchMissing}. */
    record ReadMatch(long match) implements Effect {}

    record Show(long visit, PersonView view) implements Effect {}

    record ShowLobby(LobbyView view) implements Effect {}

    /** A notice about a match is only for a player who is looking at something else. */
    record Tell(long visit, String text, OptionalLong match) implements Effect {}

    record Ring(long visit) implements Effect {}

    record HangUp(long visit, String farewell) implements Effect {}

    record Log(String line) implements Effect {}

    /** The event was not carried out. */
    record Refuse(String reason) implements Effect {}

    record NextTick(Duration time) implements Effect {}
}
