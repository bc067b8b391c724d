package parlor.katamino;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlor.cli.Choices;
import parlor.cli.ForVisitors;
import parlor.cli.Invocation;
import parlor.cli.ScreenCommand;
import parlor.game.BadInputException;
import parlor.katamino.engine.Puzzle;
import parlor.katamino.solver.Ladder;
import parlor.katamino.view.PlayScene;
import parlor.ui.Host;
import parlor.ui.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@ForVisitors({"--pieces", "--width", "--height", "--ladder"})
@Command(
        name = "play",
        description = "Solve a puzzle yourself. With no pieces or shape, climb a ladder.",
        footer = {
            "",
            "Examples:",
            "  parlor katamino play --ladder hard",
            "  parlor katamino play --pieces L,Y,T,P,W",
            "  parlor katamino play --width 10 --height 6"
        })
final class PlayCommand extends ScreenCommand {
    @Mixin
    private final PuzzleOptions options = new PuzzleOptions();

    @Option(
            names = "--ladder",
            paramLabel = "LEVEL",
            completionCandidates = Ladders.class,
            description = "easy, medium or hard: start on 3x5, and earn a piece and a column at a time.")
    private @Nullable String ladder;

    static final class Ladders extends Choices.Of {
        Ladders() {
            super(Ladder.values());
        }
    }

    @Override
    protected Function<Host, Scene> opening(Invocation invocation) {
        if (options.given() && ladder != null) {
            throw new BadInputException("--ladder chooses the pieces and the board: give it alone");
        } else if (options.given()) {
            Puzzle puzzle = options.puzzle(invocation);
            return host -> PlayScene.of(host, puzzle);
        } else if (ladder != null || invocation.plain()) {
            Ladder level = ladder == null ? Ladder.EASY : Choices.read("--ladder", ladder, Ladder.class);
            return host -> PlayScene.of(host, level);
        }
        return PlayScene::ladders;
    }
}
