package parlor.katamino;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlor.base.Stop;
import parlor.game.grid.Cell;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Freedom;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceSet;
import parlor.katamino.engine.Placement;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.PuzzleMove;
import parlor.katamino.engine.PuzzleState;
import parlor.katamino.engine.Shape;
import parlor.katamino.solver.Hint;
import parlor.katamino.solver.StepBudget;
import parlor.play.Game;
import parlor.testing.Player;

class AnyPuzzleTest {
    private static final Puzzle L_LAID = new Puzzle(
            new Arrangement(Shape.rectangle(5, 2), List.of(new Placement(Piece.L, 0, Cell.ORIGIN))),
            List.of(Piece.L, Piece.X, Piece.T));

    private static Game<PuzzleState, PuzzleMove> game(Puzzle puzzle) {
        return PuzzleGame.of(puzzle, puzzle.shape().size().toString(), Map.of());
    }

    private static Puzzle puzzle(Shape shape, int holes, Freedom freedom, String... kinds) {
        return new Puzzle(
                new Arrangement(shape, holes, List.of()), PieceSet.drawn(kinds).pieces(freedom));
    }

    @Test
    void theSomaCubeIsSolvedByHintsAndReplayed() {
        Player player = Player.running("katamino play --set soma").sees("3x3x3", "Layer 1", "Layer 3");
        for (int piece = 0; piece < 7; piece++) {
            player.press("i i").press("Space");
        }
        player.sees("Solved", "Layer 3").press("b").press("Home Right").sees("◆");
    }

    @Test
    void aPieceIsTippedAndMovedBetweenLayers() {
        Puzzle tower = puzzle(Shape.box(1, 1, 3), 0, Freedom.SPACE, "D ##", "M #");
        Player.playing(Player.MONO, game(tower))
                .press("Tab y Space")
                .sees("stick out")
                .press("y > Space Tab Space")
                .sees("D is in the way")
                .press("< < Space")
                .sees("Solved");
    }

    @Test
    void thePictureTurnsAndComesBack() {
        Player player = Player.playing(Player.MONO, game(puzzle(Shape.box(3, 2, 2), 9, Freedom.SPACE, "V ##/#.")));
        String first = player.screen();
        assertThat(player.press("v").screen()).isNotEqualTo(first);
        assertThat(player.press("v v v").screen()).isEqualTo(first);
    }

    @Test
    void aLongTrayScrollsAndFollowsTheHand() {
        Player.running("katamino play --set hexominoes --width 25 --height 9 --holes 15")
                .press("Tab")
                .sees("1/2", "› A ‹")
                .press("PgDn")
                .sees("2/2")
                .seesNo("› A ‹")
                .press("Tab")
                .sees("1/2", "› B ‹");
    }

    @Test
    void aPieceThatMayNotBeFlippedIsNot() {
        Shape mirrored = Shape.drawn("##./.##");
        Player.playing(Player.COLOR, game(puzzle(mirrored, 0, Freedom.TURN, "S .##/##.")))
                .seesNo("flip")
                .press("Tab f Space")
                .sees("stick out");
        Player.playing(Player.COLOR, game(puzzle(mirrored, 0, Freedom.FLIP, "S .##/##.")))
                .press("Tab f Space")
                .sees("Solved");
    }

    @Test
    void tooFewHolesAreADeadEnd() {
        Player.playing(Player.COLOR, game(puzzle(Shape.rectangle(3, 1), 1, Freedom.FLIP, "I ###", "D ##")))
                .press("Tab Space")
                .sees("1 cell must stay empty")
                .press("i")
                .sees("Lift  I");
    }

    @Test
    void aLaidPieceStaysAndNoHintLiftsIt() {
        Player.playing(Player.COLOR, game(L_LAID)).sees("L•").press("L").sees("stays", "L•");
        assertThat(Hint.of(L_LAID, L_LAID.start(), new StepBudget(1000, Stop.NEVER)))
                .isEqualTo(new Hint.Hopeless());
    }

    @Test
    void aHintThatRunsOutOfStepsClaimsNothing() {
        Puzzle puzzle = new Puzzle(
                new Arrangement(Shape.rectangle(15, 15), 15, List.of()),
                PieceSet.builtIn("hexominoes").orElseThrow().pieces(Freedom.FLIP));
        assertThat(Hint.of(puzzle, puzzle.start(), new StepBudget(3, Stop.NEVER)))
                .isEqualTo(new Hint.Unknown(false));
    }

    @Test
    void aPuzzleThatTheColoursRuleOutSaysSo() {
        assertThat(Player.running("katamino play --set tetrominoes").printed())
                .hasLineCount(1)
                .contains("chequerboard");
        Player.running("katamino --set tetrominoes").press("e").sees("No solution", "chequerboard");
    }

    @Test
    void differentPuzzlesHaveDifferentSettings() {
        Shape square = Shape.rectangle(3, 3);
        assertThat(Stream.of(
                                puzzle(square, 5, Freedom.FLIP, "S .##/##."),
                                puzzle(square, 5, Freedom.TURN, "S .##/##."),
                                puzzle(square, 4, Freedom.FLIP, "S .##/##."),
                                puzzle(square, 5, Freedom.FLIP, "S ##/##"),
                                puzzle(Shape.box(3, 3, 2), 5, Freedom.FLIP, "S .##/##."),
                                L_LAID,
                                new Puzzle(L_LAID.shape(), L_LAID.pieces()))
                        .map(puzzle -> game(puzzle).setting()))
                .doesNotHaveDuplicates()
                .contains("5x2, L,X,T");
    }
}
