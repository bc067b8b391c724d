package parlor.app.history;

import java.nio.charset.StandardCharsets;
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
 */
record NamedGame(Optional<Long> id, SavedGame saved, Game<?, ?> game, Stop stop, Optional<String> player) {
    private static final int LONGEST_NAME = 24;

    static NamedGame find(String source, GameLibrary games, Console console) {
        if (source.matches("\\d{1,9}")) {
            SavedGame saved = games.load(Long.parseLong(source));
            // A kept game was really played, so it opens however long it is.
            return new NamedGame(
                    Optional.of(Long.valueOf(source)), saved, games.gameOf(saved), console.stop(), Optional.empty());
        }
        boolean written = importers(games.catalog()).stream()
                .anyMatch(importer -> importer.isGameItself().test(source));
        if (written && games.user().visitor().filter(Visitor::isInAMatch).isPresent()) {
            throw new BadInputException("a list of moves could be that of your match: finish your matches first");
        }
        InputFiles files = written ? (name, most) -> name.getBytes(StandardCharsets.UTF_8) : console.files();
        Read read = files.read(source, RecordText.MAX_BYTES, bytes -> read(source, bytes, games.catalog()));
        SavedGame saved = read.saved();
        Game<?, ?> game = games.gameOf(saved);
        if (saved.summary().seat() >= game.seats().size()) {
            throw new BadInputException(
                    "the record's game has no seat " + (saved.summary().seat() + 1) + ": copy the record again");
        }
        return new NamedGame(
                Optional.empty(),
                saved,
                game,
                new WorkLimit(console.stop()),
                read.player().map(NamedGame::shown));
    }

    private static String shown(String name) {
        return Columns.harmless(Graphemes.first(name.strip(), LONGEST_NAME));
    }

    private record Read(SavedGame saved, Optional<String> player) {}

    private static Read read(String fileName, byte[] bytes, GameCatalog catalog) {
        for (GameType.Importer importer : importers(catalog)) {
            ImportedGame imported = importer.read().apply(fileName, bytes).orElse(null);
            if (imported != null) {
                GameKey key = new GameKey(imported.played().words(), "", "", false);
                return new Read(
                        new SavedGame(GameSummary.unplayed(key, 0), 0, Map.of(), imported.log(), ""),
                        Optional.of(imported.player()));
            }
        }
        return new Read(RecordText.read(bytes), Optional.empty());
    }

    private static List<GameType.Importer> importers(GameCatalog catalog) {
        return catalog.types().stream()
                .flatMap(type -> type.importer().stream())
                .toList();
    }
}
