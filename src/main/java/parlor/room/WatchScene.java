package parlor.room;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlor.game.MatchView;
import parlor.game.grid.Size;
import parlor.play.Session;
import parlor.play.offer.MatchType;
import parlor.store.record.Ending;
import parlor.ui.Host;
import parlor.ui.PageScene;
import parlor.ui.ResultPanel;
import parlor.ui.Scene;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;

/** Follows one person from game to game. */
final class WatchScene extends ChatScene {
    private final Host stage;
    private final Room room;
    private final Person me;
    private final Person watched;
    private @Nullable Followed followed;
    private @Nullable Table table;
    private Scene shown;
    private Text message = Text.EMPTY;
    private Optional<ResultPanel> result = Optional.empty();

    /** The subject is the table or the broadcast that the session shows. */
    private record Followed(Object subject, RoomSession<?, ?> session, Scene scene) {}

    WatchScene(RoomContext context, Person watched) {
        super(context, SeatScene.SHARES_FROM);
        this.stage = context.stage();
        this.room = context.room();
        this.me = context.me();
        this.watched = watched;
        this.shown = page(List.of(Text.EMPTY));
        watched.watchers.add(me);
        room.roster().changed();
    }

    /** A match is private if any of its players is. */
    static boolean isPrivate(Person person) {
        Table table = person.table;
        return person.hidden || (table != null && table.view().places().stream().anyMatch(TableView.Place::hidden));
    }

    @Override
    protected Scene inner() {
        return shown;
    }

    @Override
    public Text title() {
        return titled("watching " + watched.name());
    }

    @Override
    Text ownMessage() {
        return message;
    }

    @Override
    Optional<Chat> chat() {
        return Optional.ofNullable(table).map(at -> at.chatOf(me.member()));
    }

    @Override
    String chatHeading() {
        return "Watchers";
    }

    @Override
    void say(String text) {
        Optional.ofNullable(table).ifPresent(at -> at.say(me, text));
    }

    @Override
    Optional<ResultPanel> ownResult() {
        return result;
    }

    @Override
    void bindOwn(KeyMap keys) {}

    @Override
    public Size layOut(Size space) {
        Table at = watched.table;
        table = null;
        Broadcast<?, ?> broadcast = watched.broadcast;
        result = Optional.empty();
        if (watched.gone()) {
            tell(" has left.");
        } else if (watched.inDaily) {
            tell(" is playing the daily, which nobody may watch.");
        } else if (isPrivate(watched)) {
            tell(" is playing in private.");
        } else if (at != null) {
            table = at;
            watch(at, at.view());
        } else if (broadcast != null) {
            MatchView<?, ?> match =
                    follow(broadcast, () -> broadcast.watch(stage)).match();
            result = shown.result();
            message = Text.of(
                    match.over() && result.isEmpty() ? "The game is over." : match.paused() ? "Paused" : "",
                    Theme.NOTICE);
        } else {
            tell(" is between games.");
        }
        return super.layOut(space);
    }

    @Override
    public void left() {
        watched.watchers.remove(me);
        room.roster().changed();
    }

    private void watch(Table at, TableView view) {
        if (view.terms().type().form() == MatchType.Form.RACE && view.ending() == Ending.NONE) {
            // A racer could otherwise look on from a second window.
            shown = page(TableText.bars(view));
            message = TableText.message(
                    view, TableText.WATCHER, Text.of("The board shows once the race is over.", Theme.MUTED));
        } else {
            follow(at, () -> at.boards().session(stage, at, view.seatOf(watched.member()), true));
            message = TableText.message(view, TableText.WATCHER, shown.message());
            result = TableText.result(view, TableText.WATCHER, shown.result());
        }
    }

    private Session<?, ?> follow(Object subject, Supplier<RoomSession<?, ?>> maker) {
        if (followed == null || !followed.subject().equals(subject)) {
            RoomSession<?, ?> session = maker.get();
            followed = new Followed(subject, session, session.scene(stage));
        }
        followed.session().catchUp();
        shown = followed.scene();
        return followed.session();
    }

    private void tell(String predicate) {
        shown = page(List.of(Text.of(watched.name() + predicate)));
        message = Text.EMPTY;
    }

    private static Scene page(List<Text> lines) {
        return new PageScene(Text.of("Parlor", Theme.ACCENT), lines);
    }
}
