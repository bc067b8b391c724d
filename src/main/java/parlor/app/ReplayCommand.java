package parlor.app;

import java.time.Duration;
import java.util.Optional;
import parlor.cli.Console;
import parlor.cli.ConsoleCommand;
import parlor.cli.Exit;
import parlor.cli.ForVisitors;
import parlor.game.Match;
import parlor.play.Game;
import parlor.play.ReplaySession;
import parlor.store.GameSummary;
import parlor.store.SavedGame;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@ForVisitors("ID|FILE")
@Command(
        description = "Watch a kept game, a text record or another program's file.",
        footer = {"", "Examples:", "  parlor replay 12", "  parlor replay --json game.txt", "  parlor replay expert.avf"
        })
final class ReplayCommand implements ConsoleCommand {
    @Parameters(
            paramLabel = "ID|FILE",
            description =
                    "A game's id, a file from 'parlor export', a Minesweeper video (.avf, .rmv, .evf or .rawvf), or a gomoku game (.psq, or a move list).")
    private String source = "";

    @Option(names = "--json", description = "Check every move, and print the outcome.")
    private boolean json;

    private final SavedGames games;
    private final Frontend frontend;

    ReplayCommand(SavedGames games, Frontend frontend) {
        this.games = games;
        this.frontend = frontend;
    }

    @Override
    public int run(Console console) {
        NamedGame named = NamedGame.find(source, games, console);
        if (json) {
            console.out().line(check(named, named.game()));
            return Exit.DONE;
        }
        ReplaySession<?, ?> replay = named.saved().replay(named.game(), named.stop());
        return frontend.show(open -> open.replayScene(named.saved(), replay, named.id(), named.player()), console);
    }

    private static <S, M> String check(NamedGame named, Game<S, M> game) {
        SavedGame saved = named.saved();
        Match<S, M> match = Match.restore(
                game.rules(),
                saved.seed(),
                () -> Duration.ZERO,
                saved.log() + saved.pending(),
                Duration.ZERO,
                named.stop());
        GameSummary summary =
                GameSummary.of(game, saved.summary().key(), saved.summary().seat(), match.view());
        return HistoryCommand.asJson(
                named.id().orElse(null), Optional.empty(), summary, game.endedOnTime(match.view()), false);
    }
}
