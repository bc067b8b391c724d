package parlor.room.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import parlor.base.BadInputException;
import parlor.base.Rng;
import parlor.base.Words;
import parlor.game.ChessClock;
import parlor.option.Decoder;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;
import parlor.option.Preset;
import parlor.play.offer.ClockOption;
import parlor.play.offer.MatchType;
import parlor.store.record.Member;

/**
 * What a challenge proposes to play.
 *
 * @param options the game's own
 * @param clock present for every game of turns
 */
public record Terms(
        String game, MatchType type, Options options, Optional<ChessClock> clock, Starts starts, boolean casual) {
    public static final Option<ChessClock> CLOCK = ClockOption.CLOCK
            .orElse(ClockOption.of(10, 5))
            .about("For a game of turns: minutes each, and seconds gained by a move (default: {usual}).");

    public static final Option<Starts> STARTS = Option.choice("--starts", "WHO", Starts.class)
            .orElse(Starts.ME)
            .about("Who moves first: me (default), rival or random.")
            .forVisitors()
            .inMenu(
                    "First move",
                    Preset.unset("Yours"),
                    Preset.of("Theirs", Starts.RIVAL),
                    Preset.of("By chance", Starts.RANDOM));

    public static final Option<Boolean> CASUAL = Option.flag("--casual")
            .about("Not rated; a move can be taken back if both agree.")
            .forVisitors()
            .inMenu("Stakes", Preset.unset("Rated"), Preset.of("Casual", true));

    /** It belongs to a tournament, and not to any of its matches. */
    public static final Option<Boolean> DOUBLE = Option.flag("--double")
            .about("Each pair meets twice, once with each moving first.")
            .forVisitors()
            .inMenu("Pairs meet", Preset.unset("Once"), Preset.of("Twice", true));

    /** Who moves first, as the challenger says it. */
    public enum Starts {
        ME,
        RIVAL,
        RANDOM
    }

    /** The game itself checks the values of its options. */
    public static Terms of(Map<String, MatchType> types, Invocation asked) {
        String game = asked.path().get(0).toLowerCase(Locale.ROOT);
        MatchType type = typeOf(types, game);
        List<String> subcommand = asked.path().subList(1, asked.path().size());
        List<String> played = type.setup().of(Options.NONE, 2, new Rng(0)).path();
        List<String> allowed = allowed(type).stream().map(Option::name).toList();
        List<String> unknown = new ArrayList<>(played.containsAll(subcommand) ? List.of() : subcommand);
        asked.options().names().stream().filter(name -> !allowed.contains(name)).forEach(unknown::add);
        if (unknown.contains(CLOCK.name())) {
            throw new BadInputException(
                    "a " + type.title() + " has no turns, and so no --clock or --days: leave it out");
        } else if (!unknown.isEmpty()) {
            String offered = "it takes " + Words.list(allowed, "and");
            throw new BadInputException("a match of " + type.title() + " has no "
                    + BadInputException.quote(unknown.get(0)) + ": " + offered);
        }
        Options given = asked.options();
        return new Terms(
                game,
                type,
                given.only(name ->
                        !List.of(CLOCK.name(), STARTS.name(), CASUAL.name()).contains(name)),
                type.form() == MatchType.Form.TURNS ? Optional.of(given.get(CLOCK)) : Optional.empty(),
                given.get(STARTS),
                given.get(CASUAL));
    }

    /** Reads what {@link #words} gives. */
    public static Terms read(Map<String, MatchType> types, List<String> words) {
        String game = words.isEmpty() ? "" : words.get(0);
        Options options = Decoder.read(allowed(typeOf(types, game)), words.subList(1, words.size()))
                .orElseThrow(() -> new BadInputException("its terms are garbled"));
        return of(types, Invocation.of(game).with(options));
    }

    List<String> words() {
        return Invocation.of(game)
                .with(options)
                .with(starts == Starts.ME ? Options.NONE : STARTS.is(starts))
                .with(casual ? CASUAL.is(true) : Options.NONE)
                .with(clockOption())
                .words();
    }

    /** The command line of a game on these terms. */
    public List<String> gameWords(int seats, Rng rng) {
        return type.setup().of(options, seats, rng).with(clockOption()).words();
    }

    /** A game without turns has no first move to give. */
    Terms withStarts(Starts changed) {
        return type.form() == MatchType.Form.TURNS ? new Terms(game, type, options, clock, changed, casual) : this;
    }

    /** Whether each move has days, so that the players need not be there. */
    public boolean isCorrespondence() {
        return clock.isPresent() && clock.get().perMove();
    }

    public MatchType.Board board() {
        return type.board().apply(options);
    }

    /** Guests have no ratings, and it takes two who have. A list of one stands for a challenge that anyone may accept. */
    public boolean isRatedAmong(List<Member> players) {
        long withKeys = players.stream().filter(player -> !player.isGuest()).count();
        return !casual && board().standard() && withKeys >= Math.min(2, players.size());
    }

    /** Such as "Gomoku, 15x15, exactly 5 in a row, 10+5, rated". */
    public String describe(List<Member> players) {
        return type.title() + ", " + conditions(players);
    }

    /** All but the game's title. */
    public String conditions(List<Member> players) {
        List<String> parts = new ArrayList<>(List.of(board().words()));
        clock.ifPresent(time ->
                parts.add(time.perMove() ? Words.count(time.base().toDays(), "day") + " a move" : time.toString()));
        if (casual) {
            parts.add("casual");
        } else {
            parts.add(isRatedAmong(players) ? "rated" : "unrated");
        }
        return String.join(", ", parts);
    }

    private Options clockOption() {
        return clock.map(CLOCK::is).orElse(Options.NONE);
    }

    private static MatchType typeOf(Map<String, MatchType> types, String game) {
        MatchType type = types.get(game);
        if (type == null) {
            throw new BadInputException("GAME must be " + Words.list(List.copyOf(types.keySet()), "or") + ", not "
                    + BadInputException.quote(game));
        }
        return type;
    }

    private static List<Option<?>> allowed(MatchType type) {
        List<Option<?>> allowed = new ArrayList<>(type.openOptions());
        if (type.form() == MatchType.Form.TURNS) {
            allowed.addAll(List.of(CLOCK, STARTS));
        }
        allowed.add(CASUAL);
        return allowed;
    }
}
