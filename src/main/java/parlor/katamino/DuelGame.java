package parlor.katamino;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import parlor.base.Rng;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.cli.Command;
import parlor.katamino.engine.Arrangement;
import parlor.katamino.engine.DuelRules;
import parlor.katamino.engine.Placement;
import parlor.katamino.solver.DuelBot;
import parlor.katamino.solver.DuelLevel;
import parlor.katamino.solver.DuelReviewer;
import parlor.katamino.view.DuelNarrator;
import parlor.katamino.view.DuelScene;
import parlor.option.Option;
import parlor.option.Options;
import parlor.option.Preset;
import parlor.play.Bot;
import parlor.play.Game;
import parlor.play.Seat;
import parlor.play.offer.ClockOption;

/** Katamino for two, who lay the shared pieces in turn. A seat with no level is a person's. */
record DuelGame(Optional<DuelLevel> first, Optional<DuelLevel> second) implements Bot<Arrangement, Placement> {
    enum Player {
        HUMAN,
        EASY,
        MEDIUM,
        BEST,
        COMPUTER
    }

    static final Option<Player> SECOND = Option.choice("--second", "PLAYER", Player.class)
            .about("The same (default: best, or human if the computer is first).")
            .forVisitors();

    private static final Option<Player> FIRST = Option.choice("--first", "PLAYER", Player.class)
            .orElse(Player.HUMAN)
            .about("human (default), or the computer: easy, medium or best. 'computer' means best.")
            .forVisitors()
            .inMenu(
                    "Players",
                    Preset.unset("You, then the computer"),
                    Preset.of("The computer, then you", Player.COMPUTER, SECOND.is(Player.HUMAN)),
                    Preset.unset("You, then medium", SECOND.is(Player.MEDIUM)),
                    Preset.of("Medium, then you", Player.MEDIUM, SECOND.is(Player.HUMAN)),
                    Preset.unset("You, then easy", SECOND.is(Player.EASY)),
                    Preset.of("Easy, then you", Player.EASY, SECOND.is(Player.HUMAN)),
                    Preset.unset("Two people", SECOND.is(Player.HUMAN)));

    static final List<Option<?>> OPTIONS = List.of(FIRST, SECOND, ClockOption.CLOCK);

    static Command command() {
        return Command.playing(
                        "Take turns to lay the twelve pieces on 8x8. Who cannot, loses.",
                        (options, files) -> game(options))
                .taking(OPTIONS)
                .forVisitors()
                .withExamples(
                        "parlor katamino duel",
                        "parlor katamino duel --second easy",
                        "parlor katamino duel --second human");
    }

    @Override
    public Placement move(Arrangement board, Rng rng, Stop stop) {
        Optional<DuelLevel> level = DuelRules.STANDARD.turn(board) == 0 ? first : second;
        return DuelBot.choose(level.orElseThrow(), board, rng, stop).move();
    }

    @Override
    public Placement suggestion(Arrangement board, Rng rng, Stop stop) {
        return DuelBot.choose(board, rng, stop).move();
    }

    /** The bot's own budget of steps ends its search long before this. */
    @Override
    public Duration thinkingTime() {
        return Duration.ofMinutes(1);
    }

    private static Game<Arrangement, Placement> game(Options options) {
        Optional<DuelLevel> first = level(options.get(FIRST));
        Player usualSecond = first.isPresent() ? Player.HUMAN : Player.BEST;
        DuelGame duel = new DuelGame(first, level(options.find(SECOND).orElse(usualSecond)));
        List<Seat> seats = List.of(duel.seat(1, duel.first), duel.seat(2, duel.second));
        String setting = first.or(duel::second)
                .map(level -> "duel against the " + computer(level))
                .orElse("duel");
        return Game.of(DuelRules.STANDARD, setting, seats, DuelScene::new)
                .clock(options.find(ClockOption.CLOCK))
                .bot(duel)
                .narrator(() -> new DuelNarrator(seat -> seats.get(seat).name()))
                .reviewer(DuelReviewer::new)
                .build();
    }

    private static Optional<DuelLevel> level(Player player) {
        return switch (player) {
            case HUMAN -> Optional.empty();
            case EASY -> Optional.of(DuelLevel.EASY);
            case MEDIUM -> Optional.of(DuelLevel.MEDIUM);
            case BEST, COMPUTER -> Optional.of(DuelLevel.BEST);
        };
    }

    private Seat seat(int number, Optional<DuelLevel> level) {
        if (first.isPresent() == second.isPresent()) {
            return level.isPresent() ? Seat.computer("Player " + number) : Seat.person("Player " + number);
        }
        return level.isPresent() ? Seat.computer("The " + computer(level.get())) : Seat.person("You");
    }

    /** The best level is plain "computer", because stored results are grouped by that name. */
    private static String computer(DuelLevel level) {
        return level == DuelLevel.BEST ? "computer" : Words.of(level) + " computer";
    }
}
