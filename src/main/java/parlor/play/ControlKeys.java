package parlor.play;

import java.util.List;
import java.util.function.Consumer;
import parlor.game.MatchView;
import parlor.ui.Host;
import parlor.ui.input.KeyMap;
import parlor.ui.input.Keys;

/** The keys for undo, pause, a hint and a new game, for any scene. In a session without controls it binds none. */
public record ControlKeys<S, M>(Host host, Session<S, M> session) {

    /** The taker is given the move that was taken back. */
    public void undo(KeyMap keys, Consumer<M> taker) {
        session.controls().ifPresent(controls -> {
            Runnable undo = () -> controls.undo().ifPresent(taker);
            keys.on(Keys.UNDO, "undo your move", undo).footer("undo").when(controls.canUndo());
        });
    }

    public void pause(KeyMap keys, boolean active) {
        boolean paused = session.phase() == Session.Phase.PAUSED;
        session.controls()
                .ifPresent(controls ->
                        keys.onPause(paused, controls::pause, controls::resume).when(active));
    }

    /** For a game with a {@link Bot}. The taker shows the move that the computer suggests. */
    public void hint(KeyMap keys, Consumer<M> taker) {
        MatchView<S, M> match = session.match();
        session.controls()
                .flatMap(Controls::adviser)
                .ifPresent(adviser -> keys.on(Keys.HINT, "hint: a good move", () -> adviser.suggest(taker))
                        .footer("hint")
                        .when(!match.over() && session.holds(match.turn())));
    }

    /** For a game of turns between two. Of two people at the keyboard, the one to move resigns. */
    public void resign(KeyMap keys) {
        List<Integer> own = session.ownSeats();
        int seat = own.size() == 1 ? own.get(0) : session.match().turn();
        session.controls()
                .ifPresent(controls -> keys.on(
                                Keys.of("!"),
                                "resign",
                                () -> host.ask(
                                        own.size() == 1
                                                ? "Resign this game?"
                                                : "Does "
                                                        + session.seats()
                                                                .get(seat)
                                                                .name() + " resign?",
                                        () -> session.match().inProgress(),
                                        () -> controls.resign(seat)))
                        .footer("resign")
                        .when(session.match().inProgress() && !own.isEmpty()));
    }

    /** It asks first if that would throw away a game in progress, or the score of rounds that follow by themselves. */
    public void newGame(KeyMap keys) {
        Controls<S, M> controls = session.controls().orElse(null);
        if (controls == null) {
            return;
        }
        MatchView<S, M> match = session.match();
        boolean endsSeries = controls.game().ticking().isPresent()
                && session.seats().size() > 1
                && (match.underWay() || session.series().played() > 0);
        keys.on(Keys.NEW, "new game", () -> {
                    if (match.inProgress() || endsSeries) {
                        host.ask(
                                match.over()
                                        ? "Set the score back to 0, and start again?"
                                        : "Give up this game and start a new one?",
                                () -> endsSeries || session.match().inProgress(),
                                controls::newGame);
                    } else {
                        controls.newGame();
                    }
                })
                .footer(match.over() ? "again" : "new")
                .inPanel();
    }
}
