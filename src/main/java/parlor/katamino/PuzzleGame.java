package parlor.katamino;

import java.nio.charset.StandardCharsets;
import java.time.MonthDay;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.cli.InputFiles;
import parlor.game.grid.Cell;
import parlor.game.grid.Size;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.Challenge;
import parlor.katamino.engine.Piece;
import parlor.katamino.engine.PieceList;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.engine.PuzzleMove;
import parlor.katamino.engine.PuzzleRules;
import parlor.katamino.engine.PuzzleState;
import parlor.katamino.engine.Shape;
import parlor.katamino.solver.Ladder;
import parlor.katamino.solver.PuzzleReviewer;
import parlor.katamino.solver.tiling.Impossibility;
import parlor.katamino.view.PlayScene;
import parlor.katamino.view.PuzzleNarrator;
import parlor.play.Game;
import parlor.play.Score;
import parlor.play.Seat;
import parlor.play.offer.Book;
import parlor.ui.ResultPanel;

/** The games of Katamino for one. */
final class PuzzleGame {
    private PuzzleGame() {}

    static Game<PuzzleState, PuzzleMove> of(PuzzleOptions options, InputFiles files) {
        Puzzle puzzle = options.puzzle(files);
        String name = options.title(puzzle);
        Optional<MonthDay> date = options.date();
        if (date.isEmpty()
                || puzzle.start().toCover() != Piece.area(puzzle.pieces())
                || options.options().hasAny(PuzzleOptions.NO_FLIP, PuzzleOptions.HOLES)) {
            return of(puzzle, name, options.labels());
        }
        return game(PuzzleRules.of(puzzle), name, CalendarBoard.setting(date.get()), options.labels())
                .takesSittings()
                .standing((past, stop) ->
                        new ResultPanel.Figure("Streak", Words.count(CalendarBoard.streak(past), "day")))
                .build();
    }

    static Game<PuzzleState, PuzzleMove> of(Puzzle puzzle, String name, Map<Cell, String> labels) {
        return game(PuzzleRules.of(puzzle), name, name + ", " + piecesAndShape(puzzle), labels)
                .check(() -> refuseIfImpossible(puzzle))
                .build();
    }

    static Game<PuzzleState, PuzzleMove> ladder(Ladder level) {
        String name = Words.of(level) + " ladder";
        return game(PuzzleRules.ladder(level::deal), name, name, Map.of())
                .takesSittings()
                .build();
    }

    static Game<PuzzleState, PuzzleMove> challenge(Challenge challenge) {
        int number = challenge.number();
        String setting = Book.setting(number);
        Game.Builder<PuzzleState, PuzzleMove> game = game(
                        PuzzleRules.of(challenge.puzzle()), challenge.title(), setting, Map.of())
                .standing((past, stop) -> Book.solved(past, Challenges.ALL.size()))
                .options(PuzzleOptions.CHALLENGE.is(number))
                .takesSittings();
        if (number < Challenges.ALL.size()) {
            game.next(() -> challenge(Challenges.ALL.get(number)));
        }
        return game.build();
    }

    /** The name is for titles. */
    private static Game.Builder<PuzzleState, PuzzleMove> game(
            PuzzleRules rules, String name, String setting, Map<Cell, String> labels) {
        return Game.of(rules, setting, Seat.SOLO, (host, session) -> new PlayScene(host, session, rules, name, labels))
                .score(match -> Score.timed(match.elapsed(), Map.of()))
                .narrator(() -> new PuzzleNarrator(name, rules.first(), !labels.isEmpty()))
                .reviewer(() -> new PuzzleReviewer(rules));
    }

    static void refuseIfImpossible(Puzzle puzzle) {
        Optional<String> reason = Impossibility.of(puzzle.start(), puzzle.pieces());
        if (reason.isPresent()) {
            throw new BadInputException(
                    "it cannot be done, since " + reason.get() + ": change the shape or the pieces");
        }
    }

    /** Pentominoes on an empty rectangle go by their letters. No short name tells all other puzzles apart, so a checksum does. */
    private static String piecesAndShape(Puzzle puzzle) {
        Size size = puzzle.shape().size();
        if (Piece.ALL.containsAll(puzzle.pieces())
                && puzzle.start().equals(new Arrangement(Shape.rectangle(size.width(), size.height()), List.of()))) {
            return PieceList.letters(puzzle.pieces());
        }
        CRC32 checksum = new CRC32();
        checksum.update((puzzle.start().layers() + " " + puzzle.start().holes() + " "
                        + puzzle.pieces().stream().map(Piece::spins).toList())
                .getBytes(StandardCharsets.UTF_8));
        return Words.count(puzzle.pieces().size(), "piece") + ", #" + Long.toHexString(checksum.getValue());
    }
}
