package parlor.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlor.cli.Console;
import parlor.cli.ConsoleCommand;
import parlor.cli.Exit;
import parlor.cli.ForVisitors;
import parlor.cli.JsonOption;
import parlor.cli.PlayMode;
import parlor.cli.Progress;
import parlor.game.BadInputException;
import parlor.game.Cell;
import parlor.game.Judgement;
import parlor.game.Review;
import parlor.game.Words;
import parlor.ui.Columns;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@ForVisitors({"ID|FILE", "--json"})
@Command(
        description = "Go through a game with a verdict on each move.",
        footer = {"", "Examples:", "  parlor review 12", "  parlor review --json game.avf"})
final class ReviewCommand implements ConsoleCommand {
    @Parameters(
            paramLabel = "ID|FILE",
            description = "A finished game's id, or any file or move list that 'parlor replay' reads.")
    private String source = "";

    @Mixin
    private final JsonOption json = new JsonOption();

    private record Report(
            int move,
            int seat,
            String text,
            String verdict,
            @Nullable String better,
            String why,
            List<Cell> cells) {}

    private final SavedGames games;
    private final Frontend frontend;

    ReviewCommand(SavedGames games, Frontend frontend) {
        this.games = games;
        this.frontend = frontend;
    }

    @Override
    public int run(Console console) {
        NamedGame named = NamedGame.find(source, games, console);
        GameReview<?, ?> review = GameReview.of(named.game(), named.saved(), named.stop());
        // A review is help, and a kept game could be resumed after it and set a record.
        if (named.id().isPresent() && !review.end().over()) {
            throw new BadInputException("game " + named.id().get() + " is not over: finish it first");
        }
        return run(review, console);
    }

    private <S, M> int run(GameReview<S, M> game, Console console) {
        if (!json.wanted() && frontend.hasTerminal() && frontend.mode() == PlayMode.SCREEN) {
            return frontend.show(game.scene(console.stop()).compose(OpenGames::stage), console);
        }
        Review<S, M> review = game.begin();
        // For a person the summary comes first, and it needs every verdict.
        List<String> lines = new ArrayList<>();
        try (Progress progress =
                new Progress(console.err(), console.clock(), game.end().length(), "move")) {
            for (Optional<Review.Move<M>> move = review.next(console.stop());
                    move.isPresent();
                    move = review.next(console.stop())) {
                String line = line(game, move.get());
                if (json.wanted()) {
                    progress.wipe();
                    console.out().line(line);
                } else {
                    lines.add(line);
                }
                progress.advance();
            }
        }
        console.stop().refuseIfRequested();
        if (!json.wanted()) {
            review.summary(game.seatNames())
                    .forEach(finding -> console.out().line(Columns.harmless(finding.label() + ": " + finding.value())));
            console.out().line("");
            console.out().lines(lines);
        }
        return Exit.DONE;
    }

    private <M> String line(GameReview<?, M> game, Review.Move<M> move) {
        Judgement<M> said = move.judgement();
        Optional<String> better = said.better().map(game::text);
        String verdict = Words.of(said.verdict());
        return json.choose(
                new Report(
                        move.number(),
                        move.seat() + 1,
                        game.text(said.played().move()),
                        verdict,
                        better.orElse(null),
                        said.why(),
                        said.cells()),
                Columns.harmless(Columns.padRight(game.heading(move) + " ", 22)
                        + Columns.padRight(verdict, 9)
                        + said.why()
                        + better.map(text -> " Better: " + text + ".").orElse("")));
    }
}
