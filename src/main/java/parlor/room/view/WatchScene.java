package parlor.room.view;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlor.game.MatchView;
import parlor.game.grid.Size;
import parlor.play.Session;
import parlor.room.Broadcast;
import parlor.room.Visitor;
import parlor.room.rules.PersonView;
import parlor.room.rules.RoomEvent;
import parlor.room.rules.TableView;
import parlor.store.record.Ending;
import parlor.store.record.Member;
import parlor.ui.PageScene;
import parlor.ui.ResultPanel;
import parlor.ui.Scene;
import parlor.ui.draw.Text;
import parlor.ui.draw.Theme;
import parlor.ui.input.KeyMap;

/** Follows one person from game to game. */
final class WatchScene extends ChatScene {
    private static final OptionalInt NO_SEAT = OptionalInt.empty();

    private final Member watched;
    private @Nullable Followed followed;
    private @Nullable TableView table;
    private Scene shown = page(List.of(Text.EMPTY));
    private Text message = Text.EMPTY;
    private Optional<ResultPanel> result = Optional.empty();

    /** The subject is the id of the match, or the broadcast, that the session shows. */
    private record Followed(Object subject, RoomSession<?, ?> session, Scene scene) {}

    WatchScene(RoomContext context, Member watched) {
        super(context, SeatScene.SHARES_FROM);
        this.watched = watched;
    }

    Text terms() {
        return context.view()
                .watched()
                .flatMap(PersonView.Watched::table)
                .map(at -> TableText.terms(context.room(), at))
                .orElse(Text.EMPTY);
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
    Optional<Conversation> chat() {
        return Optional.ofNullable(table).map(at -> Conversation.at(at, context.me()));
    }

    @Override
    Optional<ResultPanel> ownResult() {
        return result;
    }

    @Override
    void bindOwn(KeyMap keys) {}

    @Override
    public Size layOut(Size space) {
        Optional<PersonView.Watched> seen = context.view().watched();
        table = seen.flatMap(PersonView.Watched::table).orElse(null);
        result = Optional.empty();
        switch (seen.map(PersonView.Watched::sight).orElse(PersonView.Sight.GONE)) {
            case GONE -> tell(" has left.");
            case IN_DAILY -> tell(" is playing the daily, which nobody may watch.");
            case PRIVATE -> tell(" is playing in private.");
            case SHOWN -> {
                if (table != null) {
                    watch(table);
                } else {
                    watchAlone(seen.orElseThrow().screen());
                }
            }
        }
        return super.layOut(space);
    }

    @Override
    public void left() {
        context.room().send(new RoomEvent.Watch(context.visit(), Optional.empty()));
    }

    private void watchAlone(OptionalLong screen) {
        Optional<Broadcast<?, ?>> broadcast = Optional.empty();
        if (screen.isPresent()) {
            broadcast = context.room().visitor(screen.getAsLong()).flatMap(Visitor::broadcast);
        }
        if (broadcast.isEmpty()) {
            tell(" is between games.");
            return;
        }
        Broadcast<?, ?> game = broadcast.get();
        MatchView<?, ?> match =
                follow(game, () -> RoomSession.watching(context.stage(), game)).match();
        result = shown.result();
        if (match.over() && result.isEmpty()) {
            message = Text.of("The game is over.", Theme.NOTICE);
        } else {
            message = Text.of(match.paused() ? "Paused" : "", Theme.NOTICE);
        }
    }

    private void watch(TableView at) {
        if (at.isRace() && at.ending() == Ending.NONE) {
            // A racer could otherwise look on from a second window.
            shown = page(TableText.bars(at));
            message = TableText.message(at, NO_SEAT, Text.of("The board shows once the race is over.", Theme.MUTED));
            return;
        }
        int seat = at.seatOf(watched).orElseThrow();
        follow(
                at.id(),
                () -> RoomSession.atTable(
                        context.stage(),
                        context.visitor(),
                        at,
                        seat,
                        false,
                        () -> requireNonNull(table).boardOf(seat)));
        message = TableText.message(at, NO_SEAT, shown.message());
        result = TableText.result(at, NO_SEAT, shown.result());
    }

    private Session<?, ?> follow(Object subject, Supplier<RoomSession<?, ?>> maker) {
        if (followed == null || !followed.subject().equals(subject)) {
            RoomSession<?, ?> session = maker.get();
            followed = new Followed(subject, session, session.scene(context.stage()));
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
