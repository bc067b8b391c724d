package parlor.room;

import java.util.Optional;
import parlor.base.BadInputException;
import parlor.ui.Stage;

/** What each of one visitor's room screens works with. */
record RoomContext(Stage stage, Room room, Person me, GameOpener opener) {
    void openMatch(long id) {
        opener.read(
                stop -> room.tables().wake(id).orElseThrow(() -> new BadInputException("that match is gone")),
                table -> act(() -> room.tables().sit(me, table)));
    }

    void accept(Challenge challenge) {
        act(() -> room.challenges().join(me, challenge.id()));
    }

    /** For what may seat the player. The table shows at once, so that the keys typed after this one reach it. */
    void act(Runnable work) {
        opener.attempt(work);
        Optional.ofNullable(me.screen).ifPresent(VisitorScreen::catchUp);
    }

    /** Leaves the pages that lie over the lobby. */
    LobbyScene backToLobby() {
        while (!(stage.top() instanceof LobbyScene)) {
            stage.leave();
        }
        return (LobbyScene) stage.top();
    }
}
