package parlor.katamino.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.game.Outcome;
import parlor.game.grid.Cell;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.DuelRules;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.Placement;

class DuelBotTest {
    private static boolean wins(Arrangement board) {
        return DuelRules.moves(board).anyMatch(move -> !wins(board.with(move)));
    }

    @Test
    void theEndgameAgreesWithPlainMinimax() {
        Set<Outcome> seen = EnumSet.noneOf(Outcome.class);
        for (int seed = 0; seed < 40; seed++) {
            Rng rng = new Rng(seed);
            Arrangement board = DuelRules.STANDARD.start();
            while (DuelRules.moves(board).count() > 25) {
                board = board.with(rng.pick(DuelRules.moves(board).toList()));
            }
            if (DuelRules.moves(board).count() > 0) {
                DuelBot.Choice choice = DuelBot.choose(board, rng, Stop.NEVER);
                Arrangement after = DuelRules.STANDARD
                        .apply(board, DuelRules.STANDARD.turn(board), choice.move())
                        .orThrow();
                assertThat(choice.foreseen())
                        .isEqualTo(wins(board) ? Outcome.WON : Outcome.LOST)
                        .isEqualTo(wins(after) ? Outcome.LOST : Outcome.WON);
                seen.add(choice.foreseen());
            }
        }
        assertThat(seen).containsExactly(Outcome.WON, Outcome.LOST);
    }

    @Test
    void theFirstPieceCoversTheCentreAndLaterOnesTouch() {
        DuelRules rules = DuelRules.STANDARD;
        assertThat(rules.apply(rules.start(), 0, new Placement(Piece.I, 0, new Cell(0, 2)))
                        .refusal())
                .isPresent();
        Arrangement board = rules.apply(rules.start(), 0, new Placement(Piece.I, 0, new Cell(0, 3)))
                .orThrow();
        assertThat(rules.apply(board, 1, new Placement(Piece.P, 0, new Cell(6, 4)))
                        .refusal())
                .isPresent();
        assertThat(rules.apply(board, 1, new Placement(Piece.P, 0, new Cell(5, 4)))
                        .refusal())
                .isEmpty();
    }

    @Test
    void theBestLevelOpensWithWhatLeavesTheFewestPlacements() {
        Arrangement start = DuelRules.STANDARD.start();
        Set<Piece> best = new HashSet<>();
        Set<Piece> easy = new HashSet<>();
        for (int seed = 0; seed < 12; seed++) {
            best.add(DuelBot.choose(DuelLevel.BEST, start, new Rng(seed), Stop.NEVER)
                    .move()
                    .piece());
            easy.add(DuelBot.choose(DuelLevel.EASY, start, new Rng(seed), Stop.NEVER)
                    .move()
                    .piece());
        }
        assertThat(best).hasSize(1);
        assertThat(easy).hasSizeGreaterThan(3);
    }
}
