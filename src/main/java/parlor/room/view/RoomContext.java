package parlor.room.view;

import java.util.List;
import java.util.Optional;
import parlor.room.Offers;
import parlor.room.Room;
import parlor.room.Visitor;
import parlor.room.rules.Challenge;
import parlor.room.rules.PersonView;
import parlor.room.rules.RoomEvent;
import parlor.store.record.Member;
import parlor.ui.Stage;

/** What each of one visitor's room screens works with. Catching up brings the stage up to date with the room. */
record RoomContext(Stage stage, Visitor visitor, GameOpener opener, Runnable catchUp) {
    Room room() {
        return visitor.room();
    }

    PersonView view() {
        return visitor.view();
    }

    Member me() {
        return visitor.member();
    }

    long visit() {
        return visitor.visit();
    }

    Offers offers() {
        return new Offers(room(), view());
    }

    /** The player is told of a refusal. A table that it leads to shows at once, so that the next keys reach it. */
    void send(RoomEvent event) {
        opener.attempt(() -> room().send(event));
        catchUp.run();
    }

    /** As {@link #send}, for what may lead to a match. */
    void arrange(RoomEvent.OfVisit event) {
        opener.attempt(() -> visitor.arrange(event));
        catchUp.run();
    }

    /** The player sits down only once the match has been read, or its table would open too soon for the keys that wait. */
    void openMatch(long id) {
        opener.read(
                stop -> {
                    room().wake(List.of(id));
                    return new RoomEvent.Sit(visit(), id);
                },
                this::send);
    }

    void accept(Challenge challenge) {
        arrange(new RoomEvent.Accept(visit(), challenge.id()));
    }

    void decline(Challenge challenge) {
        send(new RoomEvent.Decline(visit(), challenge.id()));
    }

    void watch(Member player) {
        opener.attempt(() -> {
            room().send(new RoomEvent.Watch(visit(), Optional.of(player)));
            backToLobby();
            stage.open(new WatchScene(this, player));
        });
    }

    /** Leaves the pages that lie over the lobby. */
    LobbyScene backToLobby() {
        while (!(stage.top() instanceof LobbyScene)) {
            stage.leave();
        }
        return (LobbyScene) stage.top();
    }
}
