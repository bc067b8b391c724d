package parlor.mines.view;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlor.game.Aid;
import parlor.game.Match;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.ui.Host;

/** The game on the board, and the ways to the next: a fresh deal, the same board again, or back to the one before. */
final class Deals {
    private final Host host;
    private final MinesRules fresh;
    private Game game;

    /** The game that a restart left, which an undo brings back until the new one has begun. */
    private @Nullable Game restarted;

    private record Game(MinesRules rules, Match<Minefield, MinesMove> match) {}

    Deals(Host host, MinesRules fresh) {
        this.host = host;
        this.fresh = fresh;
        this.game = deal(fresh);
    }

    Match<Minefield, MinesMove> match() {
        return game.match();
    }

    MinesRules rules() {
        return game.rules();
    }

    /** Returns why not, if the move was not made. */
    Optional<String> play(MinesMove move) {
        Optional<String> refusal = match().play(0, move).refusal();
        restarted = match().state().layout() == null ? restarted : null;
        return refusal;
    }

    boolean canUndo() {
        return match().state().lost() || restarted != null;
    }

    void undo() {
        if (restarted != null) {
            game = restarted;
            restarted = null;
            match().resume();
        } else {
            match().undo();
        }
    }

    Match<Minefield, MinesMove> next() {
        return begin(fresh);
    }

    /** The game must be over. */
    void retry() {
        begin(MinesRules.known(
                match().state().revealed().orElseThrow(),
                Optional.ofNullable(match().state().start())));
    }

    private Match<Minefield, MinesMove> begin(MinesRules rules) {
        restarted = match().inProgress() ? game : restarted;
        if (match().clockRunning()) {
            match().pause();
        }
        game = deal(rules);
        return match();
    }

    private Game deal(MinesRules rules) {
        Match<Minefield, MinesMove> match = host.newMatch(rules);
        if (rules.dealer() instanceof Layout) {
            match.aid(Aid.KNOWN_BOARD);
        }
        return new Game(rules, match);
    }
}
