package parlor.app.history;

import java.time.Duration;
import java.util.Optional;
import parlor.app.launch.Frontend;
import parlor.app.launch.GameLibrary;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.game.Match;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.Game;
import parlor.play.ReplaySession;
import parlor.play.Score;
import parlor.store.record.GameSummary;
import parlor.store.record.SavedGame;

public record ReplayCommand(GameLibrary games, Frontend frontend) {
    private static final Option<String> SOURCE = Option.operand("ID|FILE")
            .required()
            .forVisitors()
            .about(
                    "A game's id, a file from 'parlor export', a Minesweeper video (.avf, .rmv, .evf or .rawvf), or a gomoku game (.psq, .sgf, .rif, PlayOK's text, or a move list).");
    private static final Option<Boolean> CHECK =
            Option.flag("--json").about("Check every move, and print the outcome.");

    public Command command() {
        return Command.running("Watch a kept game, a text record or another program's file.", this::run)
                .heeding(CommonOptions.ASCII)
                .taking(SOURCE)
                .taking(NamedGame.options(games.catalog()))
                .taking(CHECK)
                .forVisitors()
                .withExamples("parlor replay 12", "parlor replay --json game.txt", "parlor replay expert.avf");
    }

    private int run(Options options, Console console) {
        NamedGame named = NamedGame.find(options.get(SOURCE), options, games, console);
        if (options.get(CHECK)) {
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
        // The measures of a kept game that can be resumed would tell of its hidden board.
        Score score = match.view().over() || named.id().isEmpty() ? game.score().apply(match.view()) : Score.NONE;
        return HistoryCommand.asJson(
                Optional.empty(), named.id().orElse(null), summary, game.endedOnTime(match.view()), false, score);
    }
}
