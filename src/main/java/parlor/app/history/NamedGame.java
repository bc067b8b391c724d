package parlor.app.history;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlor.app.catalog.GameCatalog;
import parlor.app.launch.GameLibrary;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.base.WorkLimit;
import parlor.cli.Console;
import parlor.cli.GameType;
import parlor.cli.InputFiles;
import parlor.game.review.AgreedReviewer;
import parlor.game.review.Reviewer;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.offer.ImportedGame;
import parlor.room.Visitor;
import parlor.store.record.GameSummary;
import parlor.store.record.RecordText;
import parlor.store.record.SavedGame;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Graphemes;

/**
 * The game that a command line names: a kept one, a text record, or another program's file.
 *
 * @param id its id, if it is a kept one
 * @param stop bounds the work of checking its moves
 * @param player present if the game is from another program's file: who played it, or "" if the file does not say
 * @param readings as in {@link ImportedGame}
 */
record NamedGame(
        Optional<Long> id,
        SavedGame saved,
        Game<?, ?> game,
        Stop stop,
        Optional<String> player,
        Map<String, Options> readings) {
    private static final int LONGEST_NAME = 24;

    /** The options that say how another program's file is to be read. */
    static List<Option<?>> options(GameCatalog catalog) {
        return importers(catalog).stream()
                .flatMap(importer -> importer.options().stream())
                .toList();
    }

    static NamedGame find(String source, Options options, GameLibrary games, Console console) {
        if (source.matches("\\d{1,9}")) {
            refuseAny(options(games.catalog()), options);
            SavedGame saved = games.load(Long.parseLong(source));
            // A kept game was really played, so it opens however long it is.
            return new NamedGame(
                    Optional.of(Long.valueOf(source)),
                    saved,
                    games.gameOf(saved),
                    console.stop(),
                    Optional.empty(),
                    Map.of());
        }
        boolean written = importers(games.catalog()).stream()
                .anyMatch(importer -> importer.isGameItself().test(source));
        if (written && games.user().visitor().filter(Visitor::isInAMatch).isPresent()) {
            throw new BadInputException("a list of moves could be that of your match: finish your matches first");
        }
        InputFiles files = written ? (name, most) -> name.getBytes(StandardCharsets.UTF_8) : console.files();
        Read read = files.read(source, RecordText.MAX_BYTES, bytes -> read(source, bytes, options, games.catalog()));
        SavedGame saved = read.saved();
        Game<?, ?> game = games.gameOf(saved);
        if (saved.summary().seat() >= game.seats().size()) {
            throw new BadInputException(
                    "the record's game has no seat " + (saved.summary().seat() + 1) + ": copy the record again");
        }
        NamedGame named = new NamedGame(
                Optional.empty(),
                saved,
                game,
                new WorkLimit(console.stop()),
                read.player().map(NamedGame::shown),
                read.readings());
        return read.readings().isEmpty()
                ? named
                : new NamedGame(
                        named.id(),
                        saved,
                        named.unsure(game, games.catalog()),
                        named.stop(),
                        named.player(),
                        read.readings());
    }

    /** The game under one of its {@link #readings}. */
    Game<?, ?> under(Options reading, GameCatalog catalog) {
        return catalog.game(catalog.read(saved.summary().words()).with(reading), InputFiles.CLOSED);
    }

    /** With a reviewer that says only what holds under every reading. */
    @SuppressWarnings("unchecked") // The readings are of one game.
    private <S, M> Game<S, M> unsure(Game<S, M> first, GameCatalog catalog) {
        String remedy = "Name it with "
                + new Invocation(List.of(), readings.values().iterator().next())
                        .words()
                        .get(0) + ".";
        return first.with(first.seats(), Optional.of(() -> {
            Map<String, Reviewer<S, M>> reviewers = new LinkedHashMap<>();
            readings.forEach((name, reading) -> reviewers.put(
                    name,
                    ((Game<S, M>) under(reading, catalog))
                            .reviewer()
                            .orElseThrow()
                            .get()));
            return new AgreedReviewer<>(reviewers, remedy);
        }));
    }

    private static String shown(String name) {
        return Columns.harmless(Graphemes.first(name.strip(), LONGEST_NAME));
    }

    private record Read(SavedGame saved, Optional<String> player, Map<String, Options> readings) {}

    private static void refuseAny(List<Option<?>> misplaced, Options options) {
        misplaced.stream().filter(options::hasAny).findFirst().ifPresent(option -> {
            throw new BadInputException(option.name() + " is not for this kind of game: leave it out");
        });
    }

    private static Read read(String fileName, byte[] bytes, Options options, GameCatalog catalog) {
        for (GameType.Importer importer : importers(catalog)) {
            ImportedGame imported =
                    importer.reader().read(fileName, bytes, options).orElse(null);
            if (imported != null) {
                refuseAny(
                        options(catalog).stream()
                                .filter(option -> !importer.options().contains(option))
                                .toList(),
                        options);
                GameKey key = new GameKey(imported.played().words(), "", "", false);
                return new Read(
                        new SavedGame(GameSummary.unplayed(key, 0), 0, Map.of(), imported.log(), ""),
                        Optional.of(imported.player()),
                        imported.readings());
            }
        }
        refuseAny(options(catalog), options);
        return new Read(RecordText.read(bytes), Optional.empty(), Map.of());
    }

    private static List<GameType.Importer> importers(GameCatalog catalog) {
        return catalog.types().stream()
                .flatMap(type -> type.importer().stream())
                .toList();
    }
}
