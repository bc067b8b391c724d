package parlor.tictactoe.study;

import java.util.List;
import java.util.stream.Stream;
import parlor.game.Notation;
import parlor.game.Outcome;
import parlor.game.Result;
import parlor.game.Rules;
import parlor.game.grid.Cell;
import parlor.tictactoe.engine.Board;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.engine.Variation;

/** One person lays both colours, and the game never ends. It opens at the end of the first lines' main one. */
public record StudyRules(TicTacToeRules game, Variation first) implements Rules<Study, StudyMove>, Notation<StudyMove> {
    @Override
    public Study start() {
        return at(first, first.mainLine()).orThrow();
    }

    @Override
    public Result<Study> apply(Study study, int seat, StudyMove move) {
        List<Cell> path = study.path();
        if (move instanceof StudyMove.Place place) {
            // A file's variation may end in a forbidden move, which can then be entered.
            TicTacToeRules rules = study.next().contains(place.cell()) ? game.withFoulLosing() : game;
            Result<Board> next = after(rules, study.board(), place.cell());
            if (next.refusal().isPresent()) {
                return Result.refuse(next.refusal().get());
            }
            List<Cell> longer =
                    Stream.concat(path.stream(), Stream.of(place.cell())).toList();
            return Result.accept(new Study(study.lines().with(longer), longer, next.orThrow()));
        } else if (move instanceof StudyMove.Go go) {
            List<Cell> whole = Stream.concat(path.stream(), study.lines().after(path).mainLine().stream())
                    .toList();
            int length = Math.max(0, Math.min(whole.size(), path.size() + go.steps()));
            return length == path.size()
                    ? Result.refuse(go.steps() < 0 ? "This is the start." : "This line ends here.")
                    : at(study.lines(), whole.subList(0, length));
        } else if (path.isEmpty()) {
            return Result.refuse("There is no stone yet.");
        }
        return move instanceof StudyMove.Cut
                ? at(study.lines().without(path), path.subList(0, path.size() - 1))
                : Result.accept(new Study(study.lines().promoted(path), path, study.board()));
    }

    private Result<Study> at(Variation lines, List<Cell> path) {
        Board board = game.start();
        for (Cell cell : path) {
            Result<Board> next = after(game.withFoulLosing(), board, cell);
            if (next.refusal().isPresent()) {
                return Result.refuse(next.refusal().get());
            }
            board = next.orThrow();
        }
        return Result.accept(new Study(lines, path, board));
    }

    private static Result<Board> after(TicTacToeRules rules, Board board, Cell cell) {
        return rules.isOver(board)
                ? Result.refuse("The game is over here. Go back, and try another move.")
                : rules.apply(board, board.seatToMove(), cell);
    }

    @Override
    public Outcome outcome(Study study, int seat) {
        return Outcome.UNFINISHED;
    }

    @Override
    public boolean underWay(Study study) {
        return true;
    }

    @Override
    public boolean canEnd() {
        return false;
    }

    @Override
    public long work(Study before, Study after) {
        return after.path().size() * game.work(before.board(), after.board());
    }

    @Override
    public Notation<StudyMove> notation() {
        return this;
    }

    @Override
    public String write(StudyMove move) {
        if (move instanceof StudyMove.Place place) {
            return game.write(place.cell());
        } else if (move instanceof StudyMove.Go go) {
            return (go.steps() < 0 ? "back " : "on ") + Math.abs(go.steps());
        }
        return move instanceof StudyMove.Cut ? "cut" : "promote";
    }

    @Override
    public StudyMove read(List<String> words) {
        return switch (Notation.form(words)) {
            case "back/1" -> new StudyMove.Go(-Notation.number(words.get(1)));
            case "on/1" -> new StudyMove.Go(Notation.number(words.get(1)));
            case "cut/0" -> new StudyMove.Cut();
            case "promote/0" -> new StudyMove.Promote();
            default -> new StudyMove.Place(game.read(words));
        };
    }
}
