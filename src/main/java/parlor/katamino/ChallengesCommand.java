package parlor.katamino;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import parlor.cli.Action;
import parlor.cli.Command;
import parlor.cli.CommonOptions;
import parlor.cli.Output;
import parlor.cli.PlayMode;
import parlor.katamino.engine.Challenge;
import parlor.katamino.view.ChallengeCard;
import parlor.option.Options;
import parlor.play.Score;
import parlor.play.offer.Book;
import parlor.ui.draw.Columns;

final class ChallengesCommand {

    /** A solid has its first layer as its rows, and all of them as its layers. */
    private record Report(
            int number,
            String chapter,
            String name,
            List<String> pieces,
            List<String> rows,
            Optional<List<List<String>>> layers,
            long distinct,
            long tries,
            int stars,
            boolean solved,
            Optional<Double> bestSeconds) {}

    private ChallengesCommand() {}

    static Command command() {
        return Command.of("Open the book of numbered challenges. Piped, it lists them.", ChallengesCommand::open)
                .taking(CommonOptions.JSON)
                .forVisitors()
                .withExamples("parlor katamino challenges", "parlor katamino challenges --json");
    }

    private static Action open(Options options, Supplier<PlayMode> mode) {
        if (options.get(CommonOptions.JSON) || mode.get() != PlayMode.SCREEN) {
            return new Action.PrintWins((out, wins) -> print(options, out, wins));
        }
        List<Book.Page> pages =
                Challenges.ALL.stream().map(ChallengesCommand::page).toList();
        return new Action.OpenBook(new Book(
                "Katamino",
                "challenges",
                "The stars say how hard it is, in the same way in every chapter.",
                pages,
                List.of(new Book.Link("r", "ladders", PlayCommand.PLAY))));
    }

    private static Book.Page page(Challenge challenge) {
        return new Book.Page(
                challenge.number(),
                challenge.chapter(),
                challenge.name(),
                Book.stars(challenge.stars()),
                canvas -> ChallengeCard.draw(canvas, challenge),
                PlayCommand.PLAY.with(PuzzleOptions.CHALLENGE.is(challenge.number())),
                Book.setting(challenge.number()));
    }

    private static void print(Options options, Output out, Map<String, Score> wins) {
        if (!options.get(CommonOptions.JSON)) {
            out.line(row("number", "chapter", "name", "pieces", "distinct", "solved"));
        }
        for (Challenge challenge : Challenges.ALL) {
            Optional<Score> win = Optional.ofNullable(wins.get(Book.setting(challenge.number())));
            Optional<Score> timed = win.filter(best -> best.millis() > 0);
            List<List<String>> layers = challenge.layers();
            Report report = new Report(
                    challenge.number(),
                    challenge.chapter(),
                    challenge.name(),
                    challenge.pieces().chars().mapToObj(Character::toString).toList(),
                    layers.get(0),
                    layers.size() > 1 ? Optional.of(layers) : Optional.empty(),
                    challenge.distinct(),
                    challenge.tries(),
                    challenge.stars(),
                    win.isPresent(),
                    timed.map(best -> best.millis() / 1000.0));
            String result = timed.map(Score::toString).orElse(win.isPresent() ? "with help" : "");
            out.line(CommonOptions.jsonOr(
                    options,
                    report,
                    row(
                            Integer.toString(challenge.number()),
                            challenge.chapter(),
                            challenge.name(),
                            challenge.pieces(),
                            Long.toString(challenge.distinct()),
                            result)));
        }
    }

    private static String row(
            String number, String chapter, String name, String pieces, String distinct, String result) {
        return (Columns.padLeft(number, 6) + "  " + Columns.padRight(chapter, 14) + Columns.padRight(name, 24)
                        + Columns.padRight(pieces, 12) + Columns.padLeft(distinct, 9) + "  " + result)
                .stripTrailing();
    }
}
