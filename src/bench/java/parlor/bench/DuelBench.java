package parlor.bench;

import java.util.List;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Outcome;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.DuelRules;
import parlor.katamino.solver.DuelBot;
import parlor.katamino.solver.DuelLevel;

final class DuelBench {
    private static final int GAMES_A_SEAT = 50;

    private DuelBench() {}

    /** Each level against the one below. */
    static void levels() {
        List<DuelLevel> levels = List.of(DuelLevel.values());
        for (int level = 1; level < levels.size(); level++) {
            DuelLevel higher = levels.get(level);
            DuelLevel lower = levels.get(level - 1);
            Samples.report(
                    higher + " against " + lower,
                    "won %d of %d moving first, and %d moving second",
                    wins(List.of(higher, lower), 0),
                    GAMES_A_SEAT,
                    wins(List.of(lower, higher), 1));
        }
    }

    private static int wins(List<DuelLevel> seats, int seat) {
        DuelRules rules = DuelRules.STANDARD;
        int won = 0;
        for (int game = 0; game < GAMES_A_SEAT; game++) {
            Rng rng = new Rng(game);
            Arrangement board = rules.start();
            while (rules.outcome(board, seat) == Outcome.UNFINISHED) {
                board = board.with(DuelBot.choose(seats.get(rules.turn(board)), board, rng, Stop.NEVER)
                        .move());
            }
            won += rules.outcome(board, seat) == Outcome.WON ? 1 : 0;
        }
        return won;
    }
}
