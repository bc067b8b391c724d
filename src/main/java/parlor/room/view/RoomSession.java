package parlor.room.view;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import parlor.base.BadInputException;
import parlor.game.MatchView;
import parlor.game.Rules;
import parlor.play.ClockScene;
import parlor.play.Controls;
import parlor.play.Game;
import parlor.play.Seat;
import parlor.play.SeriesScore;
import parlor.play.Session;
import parlor.play.SlowDeal;
import parlor.room.Broadcast;
import parlor.room.Visitor;
import parlor.room.rules.RoomEvent;
import parlor.room.rules.TableView;
import parlor.ui.Host;
import parlor.ui.Scene;
import parlor.ui.Services;

/** A match that is written elsewhere: at a table, or by a player who is being watched. */
final class RoomSession<S, M> extends Session<S, M> {
    private final Game<S, M> game;
    private final Supplier<MatchView<S, M>> source;
    private final List<Seat> seats;
    private final SeriesScore series;
    private final Mover<M> mover;
    private final SlowDeal<S, M> deal;
    private MatchView<S, M> match;

    /** Sends a move to the match's writer, and returns why not if it is refused. */
    @FunctionalInterface
    private interface Mover<M> {
        Optional<String> play(int seat, M move);
    }

    private RoomSession(
            Services services,
            Game<S, M> game,
            Supplier<MatchView<S, M>> source,
            List<Seat> seats,
            SeriesScore series,
            Mover<M> mover) {
        this.game = game;
        this.source = source;
        this.seats = seats;
        this.series = series;
        this.mover = mover;
        this.deal = new SlowDeal<>(services.newJob());
        this.match = source.get();
    }

    static <S, M> RoomSession<S, M> watching(Services services, Broadcast<S, M> broadcast) {
        Game<S, M> game = broadcast.game();
        return new RoomSession<>(
                services,
                game,
                broadcast::view,
                Seat.watched(game.seats()),
                broadcast.series(),
                (seat, move) -> Optional.empty());
    }

    /**
     * On the board of the player in that seat, for them or for someone who only looks on.
     *
     * @param board gives that board as it is to be shown
     */
    @SuppressWarnings("unchecked")
    static <S, M> RoomSession<S, M> atTable(
            Services services,
            Visitor visitor,
            TableView table,
            int player,
            boolean plays,
            Supplier<MatchView<?, ?>> board) {
        TableView.Place own = table.places().get(player);
        List<TableView.Place> places = table.isRace() ? List.of(own) : table.places();
        List<Seat> seats = places.stream()
                .map(place ->
                        new Seat(place.name(), plays && place.equals(own) ? Seat.Holder.KEYBOARD : Seat.Holder.OTHER))
                .toList();
        SeriesScore series =
                new SeriesScore(places.stream().map(TableView.Place::wins).toList(), table.rounds());
        // The rules' clock moves only with their events, and a screen's must run between them.
        Supplier<MatchView<S, M>> source =
                () -> (MatchView<S, M>) board.get().on(visitor.room().uptime());
        return new RoomSession<>(services, (Game<S, M>) table.game(), source, seats, series, (seat, move) -> {
            try {
                visitor.room().send(new RoomEvent.Move(visitor.visit(), table.id(), seat, move));
                return Optional.empty();
            } catch (BadInputException refusal) {
                return Optional.of(String.valueOf(refusal.getMessage()));
            }
        });
    }

    /** The game's own scene, showing this session. */
    Scene scene(Host host) {
        return ClockScene.of(host, game, this, game.clock());
    }

    /** Takes the newest view. It is called before each frame, so that a frame shows one view throughout. */
    void catchUp() {
        MatchView<S, M> before = match;
        match = source.get();
        if (!ownSeats().isEmpty()) {
            deal.update(match, move -> send(Rules.CHANCE, move));
        }
        if (!match.moves().equals(before.moves())
                || match.length() != before.length()
                || match.over() != before.over()) {
            tellListeners();
        }
    }

    @Override
    public MatchView<S, M> match() {
        return match;
    }

    @Override
    public List<Seat> seats() {
        return seats;
    }

    @Override
    public SeriesScore series() {
        return series;
    }

    @Override
    public Phase phase() {
        if (match.paused()) {
            return Phase.PAUSED;
        }
        return game.ticking().isPresent() && !match.underWay() && !match.over() ? Phase.READY : Phase.RUNNING;
    }

    @Override
    public Optional<Controls<S, M>> controls() {
        return Optional.empty();
    }

    @Override
    protected Optional<String> submit(int seat, M move) {
        return deal.defers(() -> submit(seat, move)) ? Optional.empty() : send(seat, move);
    }

    private Optional<String> send(int seat, M move) {
        Optional<String> refusal = mover.play(seat, move);
        catchUp();
        return refusal;
    }
}
