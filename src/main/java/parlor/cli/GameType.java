package parlor.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import parlor.base.Rng;
import parlor.option.Invocation;
import parlor.option.Mode;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.PastMatches;
import parlor.play.offer.ImportedGame;
import parlor.play.offer.MatchType;
import parlor.play.offer.Measure;
import parlor.ui.draw.Canvas;
import parlor.ui.menu.MenuCard;

/**
 * All that one game offers to the rest of the program.
 *
 * @param command plays it, and has its other commands below it
 * @param progress how far a player has got in each of its card's modes
 * @param match what players in a room can challenge each other to
 * @param daily its part in the daily games, which follows from the day's generator alone
 * @param leaderboards its standard games for one, which a room ranks
 * @param measures the figures of its own that its scores hold
 * @param forPoints whether a game for one is played for its points alone, so that its statistics count no wins
 * @param importer reads other programs' games
 * @param exportFormats the names of the formats that its games can be written in
 */
public record GameType(
        String title,
        Command command,
        Optional<MenuCard> card,
        Map<Mode, PastMatches.Reader<String>> progress,
        Optional<MatchType> match,
        Optional<Function<Rng, Invocation>> daily,
        List<Invocation> leaderboards,
        List<Measure> measures,
        boolean forPoints,
        Optional<Importer> importer,
        List<String> exportFormats) {

    /**
     * Reads other programs' games.
     *
     * @param options those that say how a file is to be read
     * @param isGameItself whether a word that stands for a file is itself a game, such as a list of moves
     */
    public record Importer(List<Option<?>> options, Reader reader, Predicate<String> isGameItself) {}

    @FunctionalInterface
    public interface Reader {
        /** Nothing if the file is in none of the game's formats. It refuses one that is damaged. */
        Optional<ImportedGame> read(String fileName, byte[] bytes, Options options);
    }

    public static Builder of(String title, Command command) {
        return new Builder(title, command);
    }

    /** A game offers only what is named to its builder. */
    public static final class Builder {
        private final String title;
        private final Command command;
        private Optional<MenuCard> card = Optional.empty();
        private final List<Mode> modes = new ArrayList<>();
        private final Map<Mode, PastMatches.Reader<String>> progress = new HashMap<>();
        private Optional<MatchType> match = Optional.empty();
        private Optional<Function<Rng, Invocation>> daily = Optional.empty();
        private List<Measure> measures = List.of();
        private List<Invocation> leaderboards = List.of();
        private boolean forPoints;
        private Optional<Importer> importer = Optional.empty();
        private List<String> exportFormats = List.of();

        private Builder(String title, Command command) {
            this.title = title;
            this.command = command;
        }

        public Builder card(Consumer<Canvas> preview, boolean scales) {
            card = Optional.of(new MenuCard(preview, scales, Collections.unmodifiableList(modes)));
            return this;
        }

        /** Adds a line to the card. The first is the one that Enter plays. */
        public Builder mode(String label, String about, Invocation start, PastMatches.Reader<String> made) {
            Mode mode = new Mode(label, about, start);
            modes.add(mode);
            progress.put(mode, made);
            return this;
        }

        public Builder match(MatchType offered) {
            match = Optional.of(offered);
            return this;
        }

        public Builder daily(Function<Rng, Invocation> offered) {
            daily = Optional.of(offered);
            return this;
        }

        public Builder measures(Measure... offered) {
            measures = List.of(offered);
            return this;
        }

        public Builder leaderboards(Invocation... offered) {
            leaderboards = List.of(offered);
            return this;
        }

        public Builder forPoints() {
            forPoints = true;
            return this;
        }

        public Builder imports(Importer offered) {
            importer = Optional.of(offered);
            return this;
        }

        public Builder exports(String... formats) {
            exportFormats = List.of(formats);
            return this;
        }

        public GameType build() {
            return new GameType(
                    title,
                    command.forVisitors(),
                    card,
                    progress,
                    match,
                    daily,
                    leaderboards,
                    measures,
                    forPoints,
                    importer,
                    exportFormats);
        }
    }
}
