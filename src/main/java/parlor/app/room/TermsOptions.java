package parlor.app.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlor.app.catalog.GameCatalog;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.game.ChessClock;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.offer.ClockOption;
import parlor.play.offer.MatchType;
import parlor.room.rules.Terms;

/** The options that give a match's terms, which a challenge and a tournament share. */
final class TermsOptions {
    private static final Option<String> GAME = GameCatalog.GAME.required().about("The name of a game's command.");

    /** The subcommand that plays the match may be named, as it is at one keyboard. */
    private static final Option<String> SUBCOMMAND =
            Option.operand("SUBCOMMAND").forVisitors();

    private TermsOptions() {}

    /** Those that a match does not take are read too, so that the refusal can say which it does take. */
    static List<Option<?>> all(GameCatalog catalog) {
        List<Option<?>> options = new ArrayList<>();
        for (MatchType type : catalog.matchTypes().values()) {
            type.options().forEach(option -> options.add(option.about("").forVisitors()));
        }
        options.addAll(List.of(GAME, SUBCOMMAND, Terms.CLOCK, ClockOption.DAYS, Terms.CASUAL));
        return options;
    }

    static String help(GameCatalog catalog) {
        List<String> lists = new ArrayList<>();
        catalog.matchTypes().forEach((game, type) -> {
            if (!type.openOptions().isEmpty()) {
                lists.add(game + " takes "
                        + Words.list(
                                type.openOptions().stream().map(Option::name).toList(), "and"));
            }
        });
        return "Give the game's own options after its name: " + String.join("; ", lists) + ".";
    }

    /** The command's own options are left out. */
    static Invocation read(Options given, Option<?>... own) {
        Set<String> leftOut = Stream.concat(Stream.of(GAME, SUBCOMMAND, ClockOption.DAYS), Stream.of(own))
                .map(Option::name)
                .collect(Collectors.toSet());
        Options options = given.only(name -> !leftOut.contains(name));
        if (given.hasAny(ClockOption.DAYS)) {
            if (given.hasAny(Terms.CLOCK)) {
                throw new BadInputException(
                        "--clock is for a live match and --days for correspondence: give one of them");
            }
            options = options.and(Terms.CLOCK.is(ChessClock.ofDays(given.get(ClockOption.DAYS))));
        }
        return new Invocation(
                Stream.concat(Stream.of(given.get(GAME)), given.find(SUBCOMMAND).stream())
                        .toList(),
                options);
    }
}
