package parlor.room;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import parlor.game.Outcome;
import parlor.play.Game;
import parlor.store.record.Ending;
import parlor.store.record.Member;
import parlor.store.record.SavedGame;
import parlor.store.record.SavedMatch;
import parlor.store.write.Change;

/**
 * One match in memory. It takes its players' acts to the {@link Referee}, saves what comes of them, and publishes it to
 * the screens. Every change is made under the table's lock, and nothing is drawn under it.
 */
final class Table {
    private static final Duration CHECKPOINT = Duration.ofMillis(400);
    private static final Duration LINGER = Duration.ofSeconds(2);

    private final Room room;
    private final SavedMatch origin;
    private final Terms terms;
    private final Series before;
    private final Boards<?, ?> boards;
    private final List<TableSeat> seats;
    private final Chat playersChat;
    private final Chat watchersChat = new Chat(List.of());

    private final Referee referee;
    private boolean closed;

    // These times are on the room's own clock.
    private Duration lastSaved;
    private Duration lastUsed;

    private volatile TableView shown;

    /** Call {@link #begin} or {@link #wake} next. */
    Table(Room room, Game<?, ?> game, SavedMatch saved, Series before) {
        this.room = room;
        this.origin = saved.header();
        this.terms = room.terms(saved.terms());
        this.before = before;
        this.lastSaved = room.uptime().now();
        this.lastUsed = lastSaved;
        Duration sinceSaved =
                terms.isCorrespondence() && !saved.over() ? lastSaved.minus(saved.savedAt()) : Duration.ZERO;
        this.boards = new Boards<>(game, terms.type(), saved, sinceSaved, room.clock());
        this.seats = saved.sides().stream().map(TableSeat::new).toList();
        this.playersChat = new Chat(saved.chat());
        this.referee = new Referee(boards, seats, !terms.isCorrespondence(), saved, room.uptime());
        this.shown = snapshot();
    }

    long id() {
        return origin.id();
    }

    TableView view() {
        return shown;
    }

    Boards<?, ?> boards() {
        return boards;
    }

    Chat watchersChat() {
        return watchersChat;
    }

    /** The players have one conversation, and the watchers another. One who is out of the match only watches. */
    Chat chatOf(Member member) {
        TableView view = shown;
        int seat = view.seatOf(member);
        return seat < 0 || (!view.over() && view.places().get(seat).side().left()) ? watchersChat : playersChat;
    }

    synchronized void begin() {
        referee.run();
        update(true);
        seats.forEach(seat ->
                person(seat).ifPresent(person -> person.alert(MatchNews.begun(shown, seat.member), this)));
    }

    synchronized void wake() {
        referee.wake();
        shown = snapshot();
    }

    synchronized void touch() {
        lastUsed = room.uptime().now();
    }

    /** Whether it can leave memory, since all of it is in the store and nobody needs it. */
    synchronized boolean isUnused() {
        return !shown.isRunning()
                && !room.storeThread().isWaiting(Change.OfMatch.keyOf(id()))
                && room.uptime().now().minus(lastUsed).compareTo(LINGER) > 0;
    }

    /** Makes a player's move under the lock. Returns why not, if it is refused. */
    synchronized Optional<String> play(int player, Supplier<Optional<String>> move) {
        TableSeat seat = seats.get(player);
        refresh();
        if (shown.over() || seat.left) {
            return Optional.of("The game is over.");
        }
        seat.onAutopilot = false;
        Optional<String> refusal = move.get();
        boolean moved = refusal.isEmpty() && boards.nextTick().isEmpty();
        seats.forEach(other -> other.offersDraw &= !moved || other.equals(seat));
        update(moved);
        return refusal;
    }

    synchronized void giveUp(Member member) {
        refresh();
        if (!shown.over()) {
            referee.giveUp(shown.seatOf(member));
            refresh();
        }
    }

    /** Offers a draw until the rival's next move, or agrees to the rival's offer. */
    synchronized void offerDraw(Member member) {
        refresh();
        if (shown.mayOfferDraw()) {
            referee.offerDraw(shown.seatOf(member));
            refresh();
        }
    }

    synchronized void say(Person person, String text) {
        Chat chat = chatOf(person.member());
        chat.add(person, text);
        update(chat.equals(playersChat));
        redraw();
    }

    /** Takes note of the time, and of who has come or gone. */
    synchronized void refresh() {
        update(false);
    }

    /** Does what is due. Returns when to do more, on the clock of the process. */
    synchronized Optional<Duration> advance() {
        refresh();
        if (!shown.over() && boards.tick(seat -> seats.get(seat).onAutopilot)) {
            refresh();
            redraw();
        }
        return shown.over()
                ? Optional.empty()
                : boards.nextTick().or(() -> boards.timeLeft().map(room.clock().now()::plus));
    }

    /** The game as a player keeps it. */
    synchronized SavedGame savedGame(int player) {
        return boards.saved(player);
    }

    /** What a rematch would take over. */
    synchronized Series series() {
        Map<String, Integer> wins = new LinkedHashMap<>();
        seats.forEach(
                seat -> wins.put(seat.member.id(), before.winsOf(seat.member) + (seat.outcome == Outcome.WON ? 1 : 0)));
        return new Series(id(), wins, before.played() + (referee.ending().hasResult() ? 1 : 0), playersChat.lines());
    }

    /** Saves the match for the next server, and stops it. */
    synchronized void close() {
        if (!shown.over()) {
            save();
        }
        stop();
    }

    /** Stops the match without saving it again. It asks nothing of the game, which may be what has failed. */
    synchronized void discard() {
        closed = true;
    }

    private synchronized void showRatings(SavedMatch header) {
        for (int seat = 0; seat < seats.size(); seat++) {
            seats.get(seat).rating = header.sides().get(seat).rating();
        }
        publish();
    }

    private void stop() {
        closed = true;
        boards.stop();
        publish();
    }

    /** Has the match judged, and saves and shows what has changed. A move or a line of chat does not show in the view. */
    private void update(boolean movedOrSaid) {
        if (closed) {
            return;
        }
        Duration now = room.uptime().now();
        seats.forEach(seat -> seat.look(person(seat), this, referee.isRunning(), now));
        referee.judge();
        for (TableSeat seat : seats) {
            lastUsed = person(seat).filter(person -> equals(person.table)).isPresent() ? now : lastUsed;
            seat.seen |= referee.ending() != Ending.NONE && (seat.present || seat.member.isGuest());
        }
        if (referee.ending() != shown.ending()) {
            room.log("match " + id() + " ends: " + MatchNews.verdict(referee.ending(), sides(), -1));
        }
        if (movedOrSaid
                || referee.ending() != shown.ending()
                || referee.isAdjourned() != shown.adjourned()
                || !sides().equals(shown.sides())) {
            SavedMatch header = save().header();
            seats.forEach(seat -> person(seat)
                    .ifPresent(person -> person.matches.compute(id(), (id, old) -> seat.seen ? null : header)));
            publish();
            redraw();
        } else {
            if (referee.isRunning() && boards.begun() && now.minus(lastSaved).compareTo(CHECKPOINT) >= 0) {
                save();
            }
            publish();
        }
    }

    private SavedMatch save() {
        lastSaved = room.uptime().now();
        Map<Integer, SavedGame> games = new HashMap<>();
        for (int seat = 0;
                seat < seats.size() && (boards.begun() || referee.ending().hasResult());
                seat++) {
            games.put(seat, boards.saved(seat));
        }
        SavedMatch match = new SavedMatch(
                id(),
                origin.terms(),
                origin.words(),
                origin.seed(),
                lastSaved,
                referee.due(),
                referee.turn(),
                referee.ending(),
                sides(),
                games,
                playersChat.lines());
        room.storeThread().write(new Change.OfMatch(match), store -> {
            if (match.over()) {
                store.matches().header(id()).ifPresent(this::showRatings);
            }
        });
        return match;
    }

    private void publish() {
        TableView earlier = shown;
        TableView now = snapshot();
        if (!now.equals(earlier)) {
            shown = now;
            for (int seat = 0; seat < seats.size(); seat++) {
                Optional<Person> person = person(seats.get(seat));
                MatchNews.since(earlier, now, seat)
                        .ifPresent(notice -> person.ifPresent(found -> found.alert(notice, this)));
            }
            redraw();
        }
    }

    private TableView snapshot() {
        List<TableView.Place> places = new ArrayList<>();
        for (TableSeat seat : seats) {
            int at = places.size();
            places.add(seat.place(
                    before.winsOf(seat.member),
                    referee.mayAbort(at),
                    boards.nextTick().isPresent(),
                    boards.percent(at),
                    room.uptime().now()));
        }
        return new TableView(
                terms,
                before.played(),
                places,
                referee.ending(),
                referee.isAdjourned(),
                boards.isRestarting(),
                referee.turn(),
                closed);
    }

    private List<SavedMatch.Side> sides() {
        return seats.stream().map(TableSeat::side).toList();
    }

    private Optional<Person> person(TableSeat seat) {
        return room.roster().find(seat.member);
    }

    private void redraw() {
        seats.forEach(seat -> person(seat).ifPresent(person -> {
            person.redraw();
            person.redrawWatchers();
        }));
    }
}
