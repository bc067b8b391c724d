package parlor.room.view;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.play.local.LocalScene;
import parlor.play.local.LocalSession;
import parlor.room.Broadcast;
import parlor.room.Visitor;
import parlor.room.rules.MatchNews;
import parlor.room.rules.PersonView;
import parlor.room.rules.RoomEvent;
import parlor.room.rules.TableView;
import parlor.room.rules.Tables;
import parlor.room.rules.Terms;
import parlor.store.record.Ending;
import parlor.ui.Scene;
import parlor.ui.Stage;
import parlor.ui.menu.MenuScene;

/** Ties a visitor's stage to the room: it publishes their games to watchers, and shows them notices and matches. */
public final class VisitorScreen implements Stage.Listener {
    private final Visitor visitor;
    private final Stage stage;
    private final RoomContext context;
    private final RoomOverlay overlay;
    private final AtomicBoolean redrawAsked = new AtomicBoolean();
    private volatile boolean showsLobby = true;
    private RoomEvent.@Nullable Doing doing;
    private @Nullable SeatScene seat;

    private VisitorScreen(Visitor visitor, Stage stage, GameOpener opener) {
        this.visitor = visitor;
        this.stage = stage;
        this.context = new RoomContext(stage, visitor, opener, this::catchUp);
        this.overlay = new RoomOverlay(context);
    }

    /** Takes the stage, which has its first scene. */
    public static void attach(Visitor visitor, Stage stage, GameOpener opener) {
        VisitorScreen screen = new VisitorScreen(visitor, stage, opener);
        stage.addListener(screen);
        stage.setOverlay(screen.overlay);
        visitor.listen(screen::redraw);
        screen.greet();
    }

    @Override
    public void frameShown() {
        Scene top = stage.top();
        LocalSession<?, ?> playing = sessionInPlay();
        // Everyone's daily has the same board, so nobody may look on.
        boolean inDaily = playing != null && playing.key().isDaily();
        String activity =
                top instanceof MenuScene ? "menu" : top.title().plain().replace("Parlor · ", "");
        showsLobby = !RoomOverlay.isGame(top);
        if (playing != null && playing.current().log().size() > Tables.LONGEST_LOG) {
            throw new BadInputException("a game in this room is at most " + Words.count(Tables.LONGEST_LOG, "move")
                    + " long: start another");
        }
        broadcast(inDaily ? null : playing);
        RoomEvent.Doing now = new RoomEvent.Doing(visitor.visit(), activity, inDaily);
        if (!now.equals(doing)) {
            doing = now;
            visitor.room().post(now);
        }
    }

    @Override
    public void closed() {}

    /** A player who comes to the menu is taken on to what waits for them, or to a challenge that they could accept. */
    private void greet() {
        PersonView view = visitor.view();
        boolean atMenu = stage.top() instanceof MenuScene;
        Optional<Terms> requested = visitor.requested();
        Attention attention = Attention.of(view);
        boolean busy = view.table().isPresent() || requested.isPresent();
        Optional<Long> live = atMenu && !busy ? visitor.mostUrgent(true) : Optional.empty();
        boolean offered = visitor.room().lobby().challenges().stream().anyMatch(view::isOffered);
        if (atMenu && (requested.isPresent() || attention.headline().isPresent() || offered)) {
            LobbyScene lobby = overlay.toLobby();
            requested.ifPresent(lobby::select);
        }
        if (attention.headline().isPresent()) {
            stage.alerts().ring();
        }
        catchUp();
        live.ifPresent(context::openMatch);
        if (busy || live.isPresent()) {
            return;
        }
        String welcome = "";
        if (stage.top() instanceof MenuScene) {
            welcome = "Welcome, " + visitor.member().name() + "."
                    + (visitor.hasUnfinishedGame() ? " r resumes your game." : "") + " @ opens the lobby.";
        } else if (!atMenu && attention.challenges().isEmpty()) {
            attention.headline().ifPresent(news -> stage.announce(news + ": @ opens the lobby."));
        }
        overlay.greet(List.of(welcome, visitor.room().messageOfTheDay()));
    }

    /** Safe from any thread. Requests that come before the next frame share that frame. */
    private void redraw(boolean lobbyOnly) {
        if ((showsLobby || !lobbyOnly) && !redrawAsked.getAndSet(true)) {
            stage.post(() -> {
                redrawAsked.set(false);
                catchUp();
            });
        }
    }

    /** The topmost game that the visitor plays alone. A help screen or the lobby may lie over it. */
    private @Nullable LocalSession<?, ?> sessionInPlay() {
        for (Scene scene : stage.scenes()) {
            if (scene instanceof LocalScene game) {
                return game.session();
            }
        }
        return null;
    }

    private void broadcast(@Nullable LocalSession<?, ?> playing) {
        Broadcast<?, ?> current = visitor.broadcast().orElse(null);
        boolean changed;
        if (playing != null && current != null && current.isOf(playing)) {
            changed = current.publish();
        } else {
            changed = playing != null || current != null;
            visitor.setBroadcast(playing == null ? null : new Broadcast<>(playing));
        }
        if (changed) {
            visitor.view()
                    .watchers()
                    .forEach(watcher -> visitor.room().visitor(watcher).ifPresent(Visitor::redraw));
        }
    }

    private void catchUp() {
        if (stage.finished()) {
            return;
        }
        PersonView view = visitor.view();
        showSeat(view.table());
        stage.alerts().setTitle(headline(view).map(words -> words + " - Parlor").orElse(""));
        if (visitor.takeRing()) {
            stage.alerts().ring();
        }
        visitor.takeNotice().ifPresent(told -> {
            boolean inSight =
                    stage.top() instanceof SeatScene shown && told.match().equals(OptionalLong.of(shown.match()));
            if (!inSight) {
                stage.announce(told.text());
            }
        });
    }

    /** A player has one seat on their stage at a time. */
    private void showSeat(Optional<TableView> table) {
        Scene covered = stage.top();
        if (seat != null
                && (!stage.scenes().contains(seat)
                        || table.isEmpty()
                        || table.get().id() != seat.match())) {
            stage.remove(seat);
            seat = null;
        }
        if (table.isPresent() && seat == null) {
            seat = new SeatScene(context, table.get());
            if (covered instanceof ChatScene talking) {
                seat.takeLineFrom(talking);
            }
            stage.interrupt(seat);
        }
    }

    private static Optional<String> headline(PersonView view) {
        Attention attention = Attention.of(view);
        TableView table = view.table().orElse(null);
        boolean tableFirst = attention.headline().isEmpty()
                || (view.isPlaying() && attention.challenges().isEmpty());
        if (table == null || !tableFirst) {
            return attention.headline();
        }
        int own = table.seatOf(view.me()).orElseThrow();
        if (table.ending() != Ending.NONE) {
            return Optional.of(MatchNews.verdict(table.ending(), table.sides(), OptionalInt.of(own)));
        }
        return Optional.of(
                table.isTurnOf(own) ? "Your move" : table.terms().type().title() + " with " + table.rivalsOf(own));
    }
}
