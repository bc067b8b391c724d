package parlor.app.history;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import parlor.app.launch.GameLibrary;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.base.Words;
import parlor.base.WorkLimit;
import parlor.cli.Action;
import parlor.cli.Console;
import parlor.cli.Exit;
import parlor.cli.InputFiles;
import parlor.cli.Json;
import parlor.cli.Progress;
import parlor.cli.RefusalsException;
import parlor.cli.Workers;
import parlor.game.LogText;
import parlor.game.Match;
import parlor.game.MatchView;
import parlor.option.Options;
import parlor.play.Game;
import parlor.play.GameKey;
import parlor.play.offer.ImportedGame;
import parlor.store.record.GameSummary;
import parlor.store.record.RecordText;
import parlor.store.record.SavedGame;
import parlor.store.tables.Imports;

/** Takes other programs' games into the player's history, or out of it again. */
public final class Importing {
    private static final int MOST_FILES = 200_000;
    private static final int FILES_A_TRANSACTION = 100;

    private final Action.Import asked;
    private final String gameName;
    private final GameLibrary library;
    private final Console console;
    private final Map<List<String>, Game<?, ?>> games = new ConcurrentHashMap<>();
    private final List<String> refusals = new ArrayList<>();
    private int changed;
    private int unchanged;

    private record Report(String file, Optional<Long> id, Optional<Boolean> changed, Optional<String> error) {}

    /** A file's game, or else why it has none. */
    private record Read(String file, Optional<Imports.Row> game, String error) {}

    public Importing(Action.Import asked, String gameName, GameLibrary library, Console console) {
        this.asked = asked;
        this.gameName = gameName;
        this.library = library;
        this.console = console;
    }

    public int run() {
        if (asked.files().isEmpty() != asked.removesAll()) {
            throw new BadInputException("name files or folders, unless all imports are to be removed");
        }
        List<String> files = new ArrayList<>();
        asked.files().forEach(name -> list(name, files));
        if (asked.removesAll()) {
            library.user()
                    .store()
                    .transaction(stored -> changed = stored.imports().removeAll(gameName));
        } else if (files.isEmpty()) {
            throw new BadInputException("no file there is named as a video is: check the folder, or name the files");
        }
        try (Progress progress = new Progress(console.err(), console.clock(), files.size(), "file")) {
            for (int from = 0; from < files.size(); from += FILES_A_TRANSACTION) {
                console.stop().refuseIfRequested();
                List<String> some = files.subList(from, Math.min(files.size(), from + FILES_A_TRANSACTION));
                Read[] read = new Read[some.size()];
                Workers.reduce(
                        Workers.count(Options.NONE),
                        some.size(),
                        index -> {
                            read[index] = read(some.get(index));
                            progress.advance();
                            return 0;
                        },
                        0,
                        Integer::sum);
                store(List.of(read), progress);
            }
        }
        if (!asked.json()) {
            console.out()
                    .line((asked.removes() ? "Removed " : "Imported ")
                            + Words.count(changed, "game")
                            + (unchanged == 0
                                    ? ""
                                    : "; " + Words.number(unchanged)
                                            + (asked.removes()
                                                    ? " had not been imported"
                                                    : " had been imported before"))
                            + (refusals.isEmpty() ? "" : "; passed over " + Words.count(refusals.size(), "file")));
        }
        if (!refusals.isEmpty()) {
            throw new RefusalsException(refusals);
        }
        return Exit.DONE;
    }

    private void store(List<Read> batch, Progress progress) {
        IdentityHashMap<Read, Report> reports = new IdentityHashMap<>();
        library.user().store().transaction(stored -> {
            for (Read read : batch) {
                read.game().ifPresent(game -> reports.put(read, change(stored.imports(), read.file(), game)));
            }
        });
        for (Read read : batch) {
            Report report = reports.getOrDefault(
                    read, new Report(read.file(), Optional.empty(), Optional.empty(), Optional.of(read.error())));
            if (report.error().isPresent()) {
                refusals.add(read.error());
            } else if (report.changed().orElseThrow()) {
                changed++;
            } else {
                unchanged++;
            }
            if (asked.json()) {
                progress.wipe();
                console.out().line(Json.of(report));
            }
        }
        console.out().flush();
    }

    private Report change(Imports imports, String file, Imports.Row game) {
        Optional<Long> id = imports.find(game.fingerprint());
        boolean changes = id.isPresent() == asked.removes();
        if (changes && asked.removes()) {
            imports.remove(id.orElseThrow());
        } else if (changes) {
            id = Optional.of(imports.add(game));
        }
        return new Report(file, id, Optional.of(changes), Optional.empty());
    }

    private Read read(String file) {
        try {
            return new Read(
                    file,
                    Optional.of(console.files().read(file, RecordText.MAX_BYTES, bytes -> {
                        ImportedGame imported = asked.read().apply(file, bytes);
                        Game<?, ?> game = games.computeIfAbsent(
                                imported.played().words(),
                                words -> library.catalog().game(words, InputFiles.CLOSED));
                        return row(game, imported, file);
                    })),
                    "");
        } catch (BadInputException refusal) {
            return new Read(file, Optional.empty(), String.valueOf(refusal.getMessage()));
        }
    }

    /** A game that stops short counts as given up. One whose file names no time is dated as the file is. */
    private <S, M> Imports.Row row(Game<S, M> game, ImportedGame imported, String file) {
        MatchView<S, M> end = Match.restore(
                        game.rules(), 0, () -> Duration.ZERO, imported.log(), Duration.ZERO, new WorkLimit(Stop.NEVER))
                .view();
        GameSummary summary =
                GameSummary.of(game, new GameKey(imported.played().words(), game.setting(), "", false), 0, end);
        Instant played = imported.date()
                .orElseGet(
                        () -> file.equals("-") ? Instant.now() : Instant.ofEpochMilli(new File(file).lastModified()));
        String moves =
                LogText.write(end.moves().toList(), Duration.ZERO, game.rules().notation());
        return new Imports.Row(
                new SavedGame(summary.with(summary.matchup(), !end.over()), 0, Map.of(), imported.log(), ""),
                played,
                fingerprint(moves));
    }

    /** It follows from the moves and their times, so a copy in another format has the same. */
    private static String fingerprint(String moves) {
        try {
            return HexFormat.of()
                    .formatHex(
                            MessageDigest.getInstance("SHA-256").digest(moves.getBytes(StandardCharsets.UTF_8)), 0, 16);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** In a folder, only files that are named as the game's own are taken. One that cannot be opened is refused as a file is. */
    private void list(String name, List<String> files) {
        File[] inside = new File(name).listFiles();
        if (inside == null) {
            files.add(name);
        } else {
            Arrays.sort(inside);
            for (File entry : inside) {
                // A link to a folder could lead round in a circle.
                if (entry.isDirectory()
                        ? !Files.isSymbolicLink(entry.toPath())
                        : entry.isFile() && asked.isNamedAsOne().test(entry.getName())) {
                    list(entry.getPath(), files);
                }
            }
        }
        if (files.size() > MOST_FILES) {
            throw new BadInputException(
                    "there are over " + Words.count(MOST_FILES, "file") + ": import a folder at a time");
        }
    }
}
