package parlor.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import parlor.game.BadInputException;
import parlor.store.Listing;
import parlor.store.SavedGame;
import parlor.store.StoreException;
import parlor.ui.Host;
import parlor.ui.ListScene;
import parlor.ui.Scene;
import parlor.ui.Text;
import parlor.ui.Theme;
import picocli.CommandLine;

/** Brings kept games back, for the resume command and the menu. */
final class SavedGames {
    private static final int MOST_LISTED = 200;

    private final RootCommand root;
    private final Archive archive;

    SavedGames(RootCommand root) {
        this.root = root;
        this.archive = root.archive();
    }

    /** The last unfinished game that nobody is playing. */
    Function<Host, Scene> last() {
        List<Listing> unfinished = unfinished();
        for (Listing listing : unfinished) {
            Optional<Function<Host, Scene>> opening = claim(listing.id());
            if (opening.isPresent()) {
                return opening.get();
            }
        }
        throw new BadInputException(
                unfinished.isEmpty()
                        ? "there is no unfinished game: start one with 'parlor'"
                        : "every unfinished game is being played: leave one first");
    }

    Function<Host, Scene> named(long id) {
        if (archive.isEmpty()) {
            throw new BadInputException("there is no game " + id + ": start one with 'parlor'");
        }
        return claim(id)
                .orElseThrow(() -> new BadInputException("game " + id + " is being played: leave it there first"));
    }

    /** Opens the list of unfinished games. */
    void offer(Host host) {
        announcing(host, () -> {
            List<ListScene.Item> items = unfinished().stream()
                    .map(listing -> new ListScene.Item(
                            listing.id() + " " + listing.summary().game(),
                            HistoryCommand.details(listing.summary()),
                            () -> announcing(
                                    host, () -> host.replace(named(listing.id()).apply(host)))))
                    .toList();
            if (items.isEmpty()) {
                host.announce("There is no unfinished game.");
            } else {
                host.open(new ListScene(
                        Text.of("Parlor", Theme.ACCENT).and(" · unfinished games", Theme.MUTED),
                        "The last played is first.",
                        () -> items));
            }
        });
    }

    static void announcing(Host host, Runnable work) {
        try {
            work.run();
        } catch (BadInputException | StoreException refusal) {
            host.announce("Sorry, " + refusal.getMessage() + ".");
        }
    }

    private List<Listing> unfinished() {
        return archive.readOr(List.of(), store -> store.unfinished(MOST_LISTED));
    }

    private Optional<Function<Host, Scene>> claim(long id) {
        return archive.read(store -> store.claim(id)).map(saved -> restored(id, saved));
    }

    SavedGame load(long id) {
        return archive.readOr(Optional.<SavedGame>empty(), store -> store.load(id))
                .orElseThrow(() -> new BadInputException("there is no game " + id + ": see 'parlor history'"));
    }

    /** It reads no file but those that the game holds. */
    Function<Host, Scene> opening(SavedGame saved) {
        try {
            return root.command(saved.summary().words())
                    .opening(root.invocation().withFiles(saved.files()));
        } catch (BadInputException | CommandLine.ParameterException refusal) {
            throw new BadInputException(
                    "the record's 'game' line is wrong (" + refusal.getMessage() + "): copy the record again");
        }
    }

    Function<Host, Scene> restored(long id, SavedGame saved) {
        Function<Host, Scene> opening = opening(saved);
        return stage -> {
            KeepingHost host = new KeepingHost(stage, archive, saved.summary().heading(), saved.files());
            host.restore(id, saved);
            Scene scene = opening.apply(host);
            scene.pause();
            return scene;
        };
    }
}
