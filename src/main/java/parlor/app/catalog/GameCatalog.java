package parlor.app.catalog;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import parlor.base.BadInputException;
import parlor.base.Rng;
import parlor.base.Words;
import parlor.cli.Action;
import parlor.cli.Command;
import parlor.cli.CommandParser;
import parlor.cli.Exit;
import parlor.cli.GameType;
import parlor.cli.InputFiles;
import parlor.cli.PlayMode;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.Game;
import parlor.play.offer.MatchType;
import parlor.room.rules.GameSource;

/** Looks games up by their names and command lines. */
public final class GameCatalog implements GameSource {
    /** The operand of the commands that report on one game or on all. */
    public static final Option<String> GAME =
            Option.operand("GAME").about("Only this game.").forVisitors();

    private final Map<String, Supplier<GameType>> games;
    private final Map<String, GameType> declared = new ConcurrentHashMap<>();
    private final CommandParser parser;

    public GameCatalog(Map<String, Supplier<GameType>> games, boolean visiting) {
        this.games = games;
        this.parser = new CommandParser(addTo(Command.running("", (options, console) -> Exit.DONE)), visiting);
    }

    /** Puts each game's command below another. */
    public Command addTo(Command root) {
        Command with = root;
        for (String name : games.keySet()) {
            with = with.withSubcommand(name, () -> type(name).command());
        }
        return with;
    }

    public List<String> names() {
        return List.copyOf(games.keySet());
    }

    /** The name must be one of {@link #names}. */
    public GameType type(String name) {
        return declared.computeIfAbsent(
                name, any -> requireNonNull(games.get(name)).get());
    }

    public List<GameType> types() {
        return names().stream().map(this::type).toList();
    }

    /** A game that this Parlor lacks goes by its name. */
    public String title(String name) {
        return games.containsKey(name) ? type(name).title() : name;
    }

    /** Accepts the game that {@link #GAME} names, or any if it is left out. */
    public Predicate<String> filter(Options options) {
        Optional<String> given = options.find(GAME);
        if (given.isPresent() && names().stream().noneMatch(given.get()::equalsIgnoreCase)) {
            throw new BadInputException(
                    "GAME must be " + Words.list(names(), "or") + ", not " + BadInputException.quote(given.get()));
        }
        return game -> given.isEmpty() || game.equalsIgnoreCase(given.get());
    }

    public List<Invocation> daily(LocalDate day) {
        return types().stream()
                .flatMap(type -> type.daily().stream())
                .map(daily -> daily.apply(new Rng(day.toEpochDay())))
                .toList();
    }

    @Override
    public Map<String, MatchType> matchTypes() {
        Map<String, MatchType> types = new LinkedHashMap<>();
        names().forEach(name -> type(name).match().ifPresent(match -> types.put(name, match)));
        return types;
    }

    @Override
    public Game<?, ?> game(List<String> words, InputFiles files) {
        return game(read(words), files);
    }

    public Game<?, ?> game(Invocation invocation, InputFiles files) {
        return play(withoutQuestions(invocation)).game().apply(files);
    }

    /** Reads words that begin with a game's name. */
    public Invocation read(List<String> words) {
        if (!games.containsKey(words.get(0))) {
            throw new BadInputException(
                    "this Parlor has no game " + BadInputException.quote(words.get(0)) + ": upgrade it");
        }
        return parser.parseStored(words);
    }

    /** A visitor's options are checked, also if they come from the menu. */
    public Action action(Invocation invocation, PlayMode mode) {
        parser.requireOpen(invocation);
        return command(invocation.path()).behaviour().given(invocation.options(), () -> mode);
    }

    public Command command(List<String> path) {
        return parser.root().at(path);
    }

    /** What is played where there is no screen to ask on: each question gets its first answer. */
    public Invocation withoutQuestions(Invocation invocation) {
        Action action = action(invocation, PlayMode.PLAIN);
        if (action instanceof Action.Ask ask) {
            return withoutQuestions(invocation.with(ask.answers().get(0).options()));
        } else if (action instanceof Action.Forward forward) {
            return withoutQuestions(forward.other());
        }
        return invocation;
    }

    public Action.Play play(Invocation invocation) {
        if (action(invocation, PlayMode.PLAIN) instanceof Action.Play play) {
            return play;
        }
        throw new BadInputException(BadInputException.quote(String.join(" ", invocation.words())) + " is no game");
    }
}
