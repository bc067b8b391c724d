package parlor.bench;

import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Match;
import parlor.game.MatchView;
import parlor.game.grid.Size;
import parlor.game.review.Review;
import parlor.mines.engine.FirstClick;
import parlor.mines.engine.Layout;
import parlor.mines.engine.Level;
import parlor.mines.engine.Minefield;
import parlor.mines.engine.MinesMove;
import parlor.mines.engine.MinesRules;
import parlor.mines.engine.Setup;
import parlor.mines.solver.guess.Autoplayer;
import parlor.mines.solver.review.MoveReviewer;

/** Reviews won expert games, of a player who flags nothing and opens cells in a sound order or in a careless one. */
final class ReviewBench {
    private static final int GAMES = 100;

    private ReviewBench() {}

    static void run() {
        for (int carelessPercent : List.of(0, 10)) {
            Rng rng = new Rng(1);
            Iterator<MatchView<Minefield, MinesMove>> games = Stream.generate(() -> play(rng, carelessPercent))
                    .limit(2 * GAMES)
                    .toList()
                    .iterator();
            Samples samples = Samples.warm(GAMES, () -> review(games.next()));
            Samples.report(
                    "review expert, " + carelessPercent + "% careless",
                    "median %.1f ms, slowest %.1f ms",
                    samples.median(),
                    samples.quantile(1));
        }
    }

    private static void review(MatchView<Minefield, MinesMove> game) {
        Review<Minefield, MinesMove> review = new Review<>(game, new MoveReviewer(Level.EXPERT.setup()));
        while (review.next(Stop.NEVER).isPresent()) {
            // The review keeps its verdicts for the summary.
        }
        review.summary(List.of("You"));
    }

    /** The player's guesses are lucky, so that each game is as long as it can be. */
    static MatchView<Minefield, MinesMove> play(Rng rng, int carelessPercent) {
        Setup setup = Level.EXPERT.setup();
        Size size = setup.size();
        Match<Minefield, MinesMove> match =
                new Match<>(new MinesRules(setup, FirstClick.OPEN), rng, () -> Duration.ZERO);
        match.play(0, new MinesMove.Open(size.centre()));
        Layout layout = Objects.requireNonNull(match.state().layout());
        Autoplayer player = new Autoplayer(match.state().position());
        while (!match.over()) {
            int[] sound = player.moves(match.state().position());
            int cell = rng.below(100) < carelessPercent ? rng.below(size.area()) : sound[0];
            while (layout.isMine(cell) || match.state().position().isOpen(cell)) {
                cell = rng.below(size.area());
            }
            match.play(0, new MinesMove.Open(size.cell(cell)));
        }
        return match.view();
    }
}
