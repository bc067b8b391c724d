package parlor.room.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;
import parlor.base.BadInputException;
import parlor.play.Game;
import parlor.store.record.Ending;
import parlor.store.record.Member;
import parlor.store.record.SavedGame;
import parlor.store.record.SavedMatch;

/** One match in memory. It takes its players' acts to the {@link Referee}, has what comes of them saved, and shows it. */
final class Table {
    private static final Duration CHECKPOINT = Duration.ofMillis(400);
    private static final Duration LINGER = Duration.ofSeconds(2);

    private final Outbox out;
    private final People people;
    private final Terms terms;
    private final Series before;
    private final Optional<String> tournament;
    private final Boards<?, ?> boards;
    private final List<TableSeat> seats;
    private final Chat playersChat;
    private final Chat watchersChat;
    private final Referee referee;

    /** As it was last sent to the store. */
    private SavedMatch header;

    private int version;
    private int storedVersion;

    /** The first version that has the result. */
    private int lastVersion = Integer.MAX_VALUE;

    private Duration lastUsed;
    private List<SavedGame> finishedGames = List.of();
    private TableView shown;

    /** Call {@link #begin} or {@link #wake} next. */
    Table(
            Outbox out,
            People people,
            Terms terms,
            Game<?, ?> game,
            SavedMatch saved,
            Series before,
            Optional<String> tournament) {
        this.out = out;
        this.people = people;
        this.terms = terms;
        this.before = before;
        this.tournament = tournament;
        this.header = saved.header();
        this.lastUsed = out.now();
        Duration sinceSaved =
                terms.isCorrespondence() && !saved.over() ? out.now().minus(saved.savedAt()) : Duration.ZERO;
        this.boards = new Boards<>(game, terms.type(), saved, sinceSaved, out);
        this.seats = saved.sides().stream().map(TableSeat::new).toList();
        this.playersChat = new Chat(out, saved.chat());
        this.watchersChat = new Chat(out, List.of());
        this.referee = new Referee(boards, seats, terms, tournament.isPresent(), saved, out);
        if (saved.over()) {
            lastVersion = 0;
        }
        this.shown = snapshot();
    }

    long id() {
        return header.id();
    }

    TableView view() {
        return shown;
    }

    /** Nothing while its result waits to be stored, since that may not be shown yet. */
    Optional<SavedMatch> header() {
        return isSavingResult() ? Optional.empty() : Optional.of(header);
    }

    boolean hasStoredResult() {
        return storedVersion >= lastVersion;
    }

    void begin() {
        referee.run();
        shown = snapshot();
        update(true);
        for (Person person : players()) {
            out.alert(person, MatchNews.begun(shown, person.member), id());
        }
    }

    void wake() {
        referee.wake();
        shown = snapshot();
    }

    void touch() {
        lastUsed = out.now();
    }

    /** Whether it can leave memory, since all of it is in the store and nobody needs it. A live tournament waits for its own. */
    boolean isUnused() {
        boolean awaited = shown.isRunning() || (tournament.isPresent() && referee.isAdjourned());
        return !awaited && storedVersion == version && out.hasPassed(lastUsed.plus(LINGER));
    }

    /** When it next has something to do by the clock. */
    Optional<Duration> due() {
        if (shown.over()) {
            return Optional.empty();
        }
        return boards.nextTick().or(() -> referee.timeLeft().map(out.now()::plus));
    }

    void advance() {
        if (referee.ending() == Ending.NONE) {
            boards.tickIfDue(seat -> seats.get(seat).onAutopilot);
        }
        refresh();
    }

    /** Takes note of the time, and of who has come or gone. */
    void refresh() {
        update(false);
    }

    void play(int player, RoomEvent.Move move) {
        TableSeat seat = seats.get(player);
        refresh();
        if (shown.over() || seat.left) {
            throw new BadInputException("The game is over.");
        }
        seat.onAutopilot = false;
        Optional<String> refusal = boards.play(player, move, seat.lag);
        boolean moved = refusal.isEmpty() && boards.nextTick().isEmpty();
        if (moved) {
            referee.noteMove();
            for (TableSeat each : seats) {
                each.wasDeclined = false;
                // A draw that is offered with a move stands until the rival's answer.
                if (!each.equals(seat) || each.offer != SavedMatch.Offer.DRAW) {
                    each.offer = SavedMatch.Offer.NONE;
                }
            }
        }
        update(moved);
        if (refusal.isPresent()) {
            throw new BadInputException(refusal.get());
        }
    }

    void giveUp(int player) {
        refresh();
        if (!shown.over()) {
            referee.giveUp(player);
            refresh();
        }
    }

    void offer(int player, SavedMatch.Offer offer) {
        refresh();
        if (shown.mayOffer(player, offer)) {
            Member rival = seats.get(1 - player).member;
            if (offer == SavedMatch.Offer.NONE && seats.get(1 - player).offer != offer) {
                people.find(rival)
                        .ifPresent(person ->
                                out.tell(person, seats.get(player).member.name() + " declines."));
            }
            referee.offer(player, offer);
            refresh();
        }
    }

    void say(Person person, RoomEvent.Say said) {
        boolean toPlayers = shown.talksWithPlayers(person.member);
        List<Person> readers = Stream.concat(players().stream(), watchers().stream())
                .filter(reader -> shown.talksWithPlayers(reader.member) == toPlayers)
                .distinct()
                .toList();
        (toPlayers ? playersChat : watchersChat).add(person, said, readers);
        update(toPlayers);
    }

    void removeLinesOf(Member member) {
        watchersChat.removeAllOf(member);
    }

    /** Returns whether that has stored its result. */
    boolean saved(RoomEvent.MatchSaved event) {
        boolean hadResult = hasStoredResult();
        storedVersion = Math.max(storedVersion, event.version());
        touch();
        if (hadResult || !hasStoredResult()) {
            return false;
        }
        for (int seat = 0; seat < event.sides().size(); seat++) {
            seats.get(seat).rating = event.sides().get(seat).rating();
        }
        header = toSave(Map.of());
        out.log("match " + id() + " ends: " + MatchNews.verdict(referee.ending(), sides(), OptionalInt.empty()));
        listForPlayers();
        refresh();
        return true;
    }

    /** Saves the match for the next server, and stops it. */
    void close() {
        if (!shown.over()) {
            save();
        }
        show(shown.in(TableView.Phase.CLOSED));
    }

    /** Has the match judged, and saves and shows what has changed. */
    private void update(boolean mustSave) {
        if (shown.phase() == TableView.Phase.CLOSED) {
            return;
        }
        for (TableSeat seat : seats) {
            Person person = people.find(seat.member).orElse(null);
            seat.look(person, id(), referee.isRunning(), out.now());
            if (person != null && person.isAt(id())) {
                touch();
            }
            seat.seen |= hasStoredResult() && (seat.present || seat.member.isGuest());
        }
        referee.judge();
        if (mustSave
                || referee.ending() != header.ending()
                || referee.isAdjourned() != (shown.phase() == TableView.Phase.ADJOURNED)
                || !sides().equals(header.sides())) {
            save();
            listForPlayers();
        } else if (referee.isRunning()
                && boards.begun()
                && out.hasPassed(header.savedAt().plus(CHECKPOINT))) {
            save();
        }
        show(isSavingResult() ? shown.in(TableView.Phase.SAVING) : snapshot());
    }

    private boolean isSavingResult() {
        return referee.ending() != Ending.NONE && !hasStoredResult();
    }

    private void save() {
        SavedMatch match =
                toSave(boards.begun() || boards.hasMoved(0) || referee.ending().hasResult() ? copies() : Map.of());
        header = match.header();
        version++;
        if (match.over()) {
            lastVersion = Math.min(lastVersion, version);
        }
        out.add(new Effect.SaveMatch(match, version));
    }

    private SavedMatch toSave(Map<Integer, SavedGame> games) {
        return new SavedMatch(
                id(),
                header.terms(),
                header.words(),
                header.seed(),
                out.now(),
                referee.due(),
                referee.turn(),
                referee.ending(),
                referee.isRated(),
                sides(),
                games,
                playersChat.lines());
    }

    private Map<Integer, SavedGame> copies() {
        List<String> names = seats.stream().map(seat -> seat.member.name()).toList();
        Map<Integer, SavedGame> games = new TreeMap<>();
        for (int seat = 0; seat < seats.size(); seat++) {
            games.put(seat, boards.saved(seat, names));
        }
        return games;
    }

    private void listForPlayers() {
        if (!isSavingResult()) {
            for (Person person : players()) {
                person.list(header);
                out.changed(person);
            }
        }
    }

    private void show(TableView now) {
        TableView earlier = shown;
        if (now.equals(earlier)) {
            return;
        }
        shown = now;
        boolean inLobby = now.isRunning() || earlier.isRunning() || !players().isEmpty();
        if (inLobby
                && (now.phase() != earlier.phase()
                        || now.watchers() != earlier.watchers()
                        || now.isPrivate() != earlier.isPrivate())) {
            out.lobbyChanged();
        }
        for (Person person : players()) {
            if (person.isAt(id())) {
                person.table = now;
                out.changed(person);
            }
            MatchNews.since(earlier, now, now.seatOf(person.member).orElseThrow())
                    .ifPresent(notice -> out.alert(person, notice, id()));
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
                    out.now()));
        }
        if (referee.ending().hasResult() && finishedGames.isEmpty()) {
            finishedGames = List.copyOf(copies().values());
        }
        boolean rated =
                hasStoredResult() ? seats.stream().anyMatch(seat -> seat.rating.isPresent()) : referee.isRated();
        return new TableView(
                id(),
                terms,
                boards.game(),
                boards.views(),
                before.played(),
                places,
                phase(),
                referee.ending(),
                rated,
                referee.turn(),
                tournament,
                playersChat.lines(),
                watchersChat.lines(),
                watchers().size(),
                finishedGames);
    }

    private TableView.Phase phase() {
        if (referee.ending() != Ending.NONE) {
            return TableView.Phase.ENDED;
        } else if (referee.isAdjourned()) {
            return TableView.Phase.ADJOURNED;
        }
        return boards.isRestarting() ? TableView.Phase.RESTARTING : TableView.Phase.PLAYING;
    }

    private List<SavedMatch.Side> sides() {
        return seats.stream().map(TableSeat::side).toList();
    }

    private List<Person> players() {
        return people.among(seats.stream().map(seat -> seat.member).toList());
    }

    private List<Person> watchers() {
        List<Person> watchers = new ArrayList<>();
        for (Person player : players()) {
            if (player.isAt(id()) && player.sight() == PersonView.Sight.SHOWN) {
                watchers.addAll(player.watchers);
            }
        }
        return watchers;
    }
}
