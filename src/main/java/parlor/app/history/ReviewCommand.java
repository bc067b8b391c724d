package parlor.app.history;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlor.app.launch.Frontend;
import parlor.app.launch.GameLibrary;
import parlor.app.launch.OpenGames;
import parlor.app.replay.GameReview;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.PlayMode;
import parlor.cli.Progress;
import parlor.game.Notation;
import parlor.game.grid.Cell;
import parlor.game.review.Judgement;
import parlor.game.review.Review;
import parlor.game.review.Reviewer;
import parlor.game.review.Verdict;
import parlor.option.Option;
import parlor.option.Options;
import parlor.ui.Scene;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Text;
import parlor.ui.widget.ListScene;

public record ReviewCommand(GameLibrary games, Frontend frontend) {
    private static final Option<String> SOURCE = Option.operand("ID|FILE")
            .required()
            .forVisitors()
            .about("A finished game's id, or any file or move list that 'parlor replay' reads.");

    private static final Option<Boolean> ALL = Option.flag("--all")
            .about("Print every move, and not only those worth a look.")
            .forVisitors();

    private record Report(
            int move,
            int seat,
            String text,
            String verdict,
            @Nullable String better,
            String why,
            List<Cell> cells,
            double seconds,
            Optional<Double> chance) {}

    public Command command() {
        return Command.running("Go through a game with a verdict on each move.", this::run)
                .heeding(CommonOptions.ASCII, CommonOptions.PLAIN)
                .taking(SOURCE)
                .taking(NamedGame.options(games.catalog()))
                .taking(ALL, CommonOptions.JSON)
                .forVisitors()
                .withExamples("parlor review 12", "parlor review --json game.avf");
    }

    private int run(Options options, Console console) {
        NamedGame named = NamedGame.find(options.get(SOURCE), options, games, console);
        GameReview<?, ?> review = GameReview.of(named.game(), named.saved(), named.stop());
        // A review is help, and a kept game could be resumed after it and set a record.
        if (named.id().isPresent() && !review.end().over()) {
            throw new BadInputException("game " + named.id().get() + " is not over: finish it first");
        }
        if (!options.hasAny(CommonOptions.JSON, ALL) && frontend.hasTerminal() && frontend.mode() == PlayMode.SCREEN) {
            return frontend.show(
                    named.readings().isEmpty()
                            ? OpenGames.reviewScene(review, console.stop())
                            : open -> askForTheRule(named, open),
                    console);
        }
        return print(review, options, console);
    }

    private Scene askForTheRule(NamedGame named, OpenGames open) {
        List<ListScene.Item> items = new ArrayList<>();
        named.readings()
                .forEach((name, reading) -> items.add(new ListScene.Item(
                        name,
                        "",
                        () -> open.review(
                                named.under(reading, games.catalog()), named.saved(), open.stage()::replace))));
        items.add(new ListScene.Item(
                "I do not know",
                "A verdict that depends on it is left open.",
                () -> open.review(named.game(), named.saved(), open.stage()::replace)));
        return new ListScene(Text.title("Parlor", "review"), "Under which rule was this game played?", () -> items);
    }

    private static <S, M> int print(GameReview<S, M> game, Options options, Console console) {
        Review<S, M> review = game.begin();
        // For a person the summary comes first, and it needs every verdict.
        List<Review.Move<M>> moves = new ArrayList<>();
        try (Progress progress =
                new Progress(console.err(), console.clock(), game.end().length(), "move")) {
            for (Optional<Review.Move<M>> move = review.next(console.stop());
                    move.isPresent();
                    move = review.next(console.stop())) {

                if (options.get(CommonOptions.JSON)) {
                    progress.wipe();
                    console.out().line(line(options, game, review.hasLines(), move.get()));
                } else {
                    moves.add(move.get());
                }
                progress.advance();
            }
        }
        console.stop().refuseIfRequested();
        if (!options.get(CommonOptions.JSON)) {
            List<Reviewer.Finding> summary = review.summary(game.seatNames());
            summary.forEach(finding -> console.out().line(Columns.harmless(finding.label() + ": " + finding.value())));
            console.out().line("");
            List<Review.Move<M>> shown = moves.stream()
                    .filter(move -> options.get(ALL)
                            || !List.of(Verdict.GOOD, Verdict.FORCED).contains(move.verdict())
                            || summary.stream()
                                    .anyMatch(finding -> finding.move().equals(OptionalInt.of(move.number()))))
                    .toList();
            shown.forEach(move -> console.out().line(line(options, game, review.hasLines(), move)));
            if (shown.size() < moves.size()) {
                console.out()
                        .line("--all also lists the " + Words.count(moves.size() - shown.size(), "other move") + ".");
            }
        }
        return Exit.DONE;
    }

    private static <M> String line(Options options, GameReview<?, M> game, boolean hasLines, Review.Move<M> move) {
        Judgement<M> said = move.judgement();
        Optional<String> better = said.better().map(game::text);
        String verdict = Words.of(said.verdict());
        return CommonOptions.jsonOr(
                options,
                new Report(
                        move.number(),
                        move.seat() + 1,
                        game.text(said.played().move()),
                        verdict,
                        better.orElse(null),
                        said.why(),
                        said.cells(),
                        move.seconds(),
                        said.chance().map(chance -> Math.round(1000 * chance) / 1000.0)),
                Columns.harmless(Columns.padRight(game.heading(move) + " ", 22)
                        + (game.isTimed() ? Columns.padLeft(Words.decimal(move.seconds(), 2) + " s  ", 10) : "")
                        + Columns.padRight(verdict + " ", 9)
                        + said.why()
                        + (hasLines && !said.cells().isEmpty()
                                ? " The line: "
                                        + said.cells().stream()
                                                .map(Notation::name)
                                                .collect(Collectors.joining(" ")) + "."
                                : "")
                        + said.better()
                                .map(one -> " Better: " + game.inWords(one) + ".")
                                .orElse("")));
    }
}
