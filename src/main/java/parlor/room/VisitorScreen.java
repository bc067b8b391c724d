package parlor.room;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.play.local.LocalScene;
import parlor.play.local.LocalSession;
import parlor.store.record.Ending;
import parlor.store.record.SavedMatch;
import parlor.store.tables.Players;
import parlor.ui.Scene;
import parlor.ui.Stage;
import parlor.ui.menu.MenuScene;

/** Ties a visitor's stage to the room: it publishes their games to watchers, and shows them notices and matches. */
final class VisitorScreen implements Stage.Listener {
    private final Room room;
    private final Visitor visitor;
    private final Person me;
    private final boolean hasUnfinishedGame;
    private final AtomicBoolean redrawAsked = new AtomicBoolean();
    private final AtomicBoolean ringAsked = new AtomicBoolean();
    private final AtomicReference<@Nullable Notice> notice = new AtomicReference<>();
    private volatile @Nullable Attached attached;
    private volatile boolean waiting;
    private Optional<Challenge> liveChallenge = Optional.empty();
    private @Nullable SeatScene seat;

    private record Attached(RoomContext context, RoomOverlay overlay) {}

    /** One that is about a table is for a player who is looking at something else. */
    private record Notice(String text, @Nullable Table about) {}

    VisitorScreen(Room room, Visitor visitor) {
        this.room = room;
        this.visitor = visitor;
        this.me = room.roster().arrive(visitor.identity(), this);
        me.hidden = visitor.profile().hidden();
        room.load(me, visitor.playerStore());
        this.hasUnfinishedGame = visitor.hasUnfinishedGame();
    }

    Person person() {
        return me;
    }

    /**
     * Takes the stage, which has its first scene. A player who comes to the menu is taken on to what waits for them.
     *
     * @param requested the challenge that they came to make or accept
     */
    void attach(Stage stage, GameOpener opener, Optional<Challenge> requested) {
        RoomContext context = new RoomContext(stage, room, me, opener);
        RoomOverlay overlay = new RoomOverlay(context, () -> toggleHidden(stage));
        attached = new Attached(context, overlay);
        stage.addListener(this);
        stage.setOverlay(overlay);
        boolean atMenu = stage.top() instanceof MenuScene;
        Attention attention = Attention.of(room, me);
        Optional<SavedMatch> live = atMenu && me.table == null && requested.isEmpty()
                ? me.mostUrgent(match -> !room.terms(match.terms()).isCorrespondence())
                : Optional.empty();

        if (atMenu && (requested.isPresent() || !attention.headline().isEmpty())) {
            LobbyScene lobby = overlay.toLobby();
            requested.ifPresent(lobby::select);
        }
        if (!attention.headline().isEmpty()) {
            stage.alerts().ring();
        }
        catchUp();
        live.ifPresent(match -> context.openMatch(match.id()));
        // A challenge is on the screen already.
        String news = atMenu
                        || attention.headline().isEmpty()
                        || !attention.challenges().isEmpty()
                ? ""
                : attention.headline() + ": @ opens the lobby.";
        String greeting =
                (room.messageOfTheDay() + " " + (stage.top() instanceof MenuScene ? welcome() : news)).strip();
        if (!greeting.isEmpty() && me.table == null && requested.isEmpty() && live.isEmpty()) {
            stage.announce(greeting);
        }
    }

    void depart() {
        room.depart(me, this);
    }

    boolean silent() {
        return visitor.isSilent();
    }

    /** Whether they are waiting for a rival's move or answer. Safe from any thread. */
    boolean isWaiting() {
        return waiting;
    }

    /** The one that they have made or joined. */
    Optional<Challenge> liveChallenge() {
        return liveChallenge;
    }

    void end(String farewell) {
        visitor.hangUp(farewell);
    }

    /** Safe from any thread, and never waits. */
    void tell(String text, @Nullable Table about) {
        notice.set(new Notice(text, about));
        redraw();
    }

    /** Safe from any thread. */
    void ring() {
        ringAsked.set(true);
        redraw();
    }

    /** Safe from any thread. Requests that come before the next frame share that frame. */
    void redraw() {
        Attached now = attached;
        if (now != null && !redrawAsked.getAndSet(true)) {
            now.context().stage().post(() -> {
                redrawAsked.set(false);
                catchUp();
            });
        }
    }

    @Override
    public void frameShown() {
        Stage stage = requireNonNull(attached).context().stage();
        Scene top = stage.top();
        String activity =
                top instanceof MenuScene ? "menu" : top.title().plain().replace("Parlor · ", "");
        me.inLobby = top instanceof LobbyScene;
        if (!activity.equals(me.activity)) {
            me.activity = activity;
            room.roster().changed();
            me.redrawWatchers();
        }
        broadcast(sessionInPlay(stage));
    }

    @Override
    public void closed() {}

    /** The topmost game that the visitor plays alone. A help screen or the lobby may lie over it. */
    private static @Nullable LocalSession<?, ?> sessionInPlay(Stage stage) {
        for (Scene scene : stage.scenes()) {
            if (scene instanceof LocalScene game) {
                return game.session();
            }
        }
        return null;
    }

    private void broadcast(@Nullable LocalSession<?, ?> playing) {
        if (playing != null && playing.current().log().size() > Visitor.LONGEST_LOG) {
            throw new BadInputException("a game in this room is at most " + Words.count(Visitor.LONGEST_LOG, "move")
                    + " long: start another");
        }
        // Everyone's daily has the same board, so nobody may look on.
        me.inDaily = playing != null && playing.key().isDaily();
        Broadcast<?, ?> current = me.broadcast;
        if (playing == null || me.inDaily) {
            me.broadcast = null;
        } else if (current == null || !current.isOf(playing)) {
            me.broadcast = new Broadcast<>(playing);
        }
        if (!Objects.equals(current, me.broadcast) || (current != null && current.publish())) {
            me.redrawWatchers();
        }
    }

    /** Brings the stage up to date with the room. It runs on the loop's thread. */
    void catchUp() {
        RoomContext context = requireNonNull(attached).context();
        Stage stage = context.stage();
        Table table = me.table;
        showSeat(context, table);
        Attention attention = Attention.of(room, me);
        requireNonNull(attached).overlay().update(attention.challenges());
        liveChallenge =
                room.challenges().of(me).stream().filter(Challenge::isLive).findFirst();
        waiting = liveChallenge.isPresent() || (table != null && table.view().keepsWaiting(me.member()));
        String headline = table != null
                        && (attention.headline().isEmpty()
                                || (me.isPlaying() && attention.challenges().isEmpty()))
                ? headline(table.view())
                : attention.headline();
        stage.alerts().setTitle(headline.isEmpty() ? "" : headline + " - Parlor");
        if (ringAsked.getAndSet(false)) {
            stage.alerts().ring();
        }
        Notice told = notice.getAndSet(null);
        if (told != null
                && !(stage.top() instanceof SeatScene shown && shown.table().equals(told.about()))) {
            stage.announce(told.text());
        }
    }

    /** A player has one seat on their stage at a time. */
    private void showSeat(RoomContext context, @Nullable Table table) {
        Stage stage = context.stage();
        Scene covered = stage.top();
        seat = seat != null && stage.scenes().contains(seat) ? seat : null;
        if (seat != null && !seat.table().equals(table)) {
            stage.remove(seat);
            seat = null;
        }
        if (table != null && seat == null) {
            seat = new SeatScene(context, table);
            if (covered instanceof ChatScene talking) {
                seat.takeLineFrom(talking);
            }
            stage.interrupt(seat);
        }
    }

    private String headline(TableView view) {
        int own = view.seatOf(me.member());
        return view.turn() == own
                ? "Your move"
                : view.ending() == Ending.NONE
                        ? view.terms().type().title() + " with " + view.rivalsOf(own)
                        : MatchNews.verdict(view.ending(), view.sides(), own);
    }

    private String welcome() {
        int others = room.roster().here().size() - 1;
        return "Welcome, " + me.name() + "."
                + (hasUnfinishedGame ? " r resumes your game." : "")
                + (others == 0
                        ? " @ opens the lobby."
                        : " @ shows the " + (others == 1 ? "other player." : others + " others."));
    }

    private void toggleHidden(Stage stage) {
        me.hidden = !me.hidden;
        visitor.change(new Players.Profile(visitor.profile().settings(), me.hidden));
        stage.announce(me.hidden ? "Your games are private." : "Others may watch your games.");
        room.roster().changed();
        Optional.ofNullable(me.table).ifPresent(Table::refresh);
        me.redrawWatchers();
    }
}
