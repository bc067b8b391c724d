package parlor.app.launch;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import parlor.app.catalog.GameCatalog;
import parlor.app.catalog.GameFiles;
import parlor.base.BadInputException;
import parlor.base.Stop;
import parlor.cli.Action;
import parlor.game.MatchView;
import parlor.game.Outcome;
import parlor.game.Rules;
import parlor.play.Game;
import parlor.play.Practice;
import parlor.play.ReplaySession;
import parlor.play.offer.ClockOption;
import parlor.store.record.GameListing;
import parlor.store.record.GameQuery;
import parlor.store.record.SavedGame;
import parlor.store.sql.DamagedRowException;
import parlor.store.tables.StoredGames;
import parlor.store.write.PlayerStore;
import parlor.ui.Scene;

/** Brings saved games back, to be resumed, replayed or exported. */
public record GameLibrary(User user, GameCatalog catalog) {
    private static final int MOST_LISTED = 200;

    /** Oldest first. */
    public List<GameListing> all() {
        return store().readOr(List.of(), StoredGames::all);
    }

    /** Claims the last unfinished game that nobody is playing. */
    public GameStart<?, ?> claimLast() {
        List<GameListing> unfinished = list(GameQuery.toResume(MOST_LISTED));
        int damaged = 0;
        for (GameListing listing : unfinished) {
            try {
                Optional<GameStart<?, ?>> start = tryClaim(listing.id());
                if (start.isPresent()) {
                    return start.get();
                }
            } catch (DamagedRowException failure) {
                store().tell("Game " + listing.id() + " is damaged, and is passed over.");
                damaged++;
            }
        }
        throw new BadInputException(
                unfinished.size() == damaged
                        ? "there is no unfinished game: start one from the menu"
                        : "every unfinished game is being played: leave one first");
    }

    public GameStart<?, ?> claim(long id) {
        if (store().storeThread().isEmpty()) {
            throw new BadInputException("there is no game " + id + ": start one from the menu");
        }
        return tryClaim(id)
                .orElseThrow(() -> new BadInputException("game " + id + " is being played: leave it there first"));
    }

    public List<GameListing> list(GameQuery query) {
        return store().readOr(List.of(), games -> games.list(query));
    }

    /** Goes on with a game, whose scene goes to the taker. */
    public void resume(OpenGames games, long id, Consumer<Scene> taker) {
        games.sceneOf(id)
                .ifPresentOrElse(taker, () -> games.read(stop -> claim(id), start -> taker.accept(games.open(start))));
    }

    /** Returns false if the game is open, here or in another Parlor. */
    public boolean delete(long id) {
        return store().delete(id);
    }

    /** Only for its scene to draw: a visitor's game may be unfinished, and its log shows what chance has hidden. */
    public ReplaySession<?, ?> lastPosition(long id, Stop stop) {
        SavedGame saved = stored(id);
        ReplaySession<?, ?> replay = saved.replay(gameOf(saved), stop);
        replay.seek(replay.playback().length());
        return replay;
    }

    /** Only the log can tell, so that is read for a timed game that is over. A damaged one tells nothing. */
    public boolean endedOnTime(GameListing listing, Stop stop) {
        Outcome outcome = listing.summary().outcome();
        if (outcome == Outcome.UNFINISHED
                || listing.summary().words().stream().noneMatch(word -> word.startsWith(ClockOption.CLOCK.name()))) {
            return false;
        }
        try {
            ReplaySession<?, ?> replay = lastPosition(listing.id(), stop);
            return replay.game().endedOnTime(replay.match());
        } catch (BadInputException | DamagedRowException damaged) {
            return false;
        }
    }

    /** Whether a game's options no longer make a game. Only opening it checks its moves as well. */
    public boolean isDamaged(GameListing listing, Set<List<String>> soundWords) {
        try {
            if (!listing.damaged() && !soundWords.contains(listing.summary().words())) {
                stored(listing.id());
                soundWords.add(listing.summary().words());
            }
            return listing.damaged();
        } catch (DamagedRowException damaged) {
            return true;
        }
    }

    /** Before a player is shown the hidden board of a game that they could still finish. */
    public static void noteSeen(PlayerStore store, long id, Game<?, ?> game, SavedGame saved) {
        if (game.rules().secrecy() != Rules.Secrecy.OPEN
                && saved.summary().outcome() == Outcome.UNFINISHED
                && !saved.summary().helped()) {
            store.transaction(games -> games.markHelped(id));
        }
    }

    /** A visitor gets only finished games, since a record shows what chance has hidden. */
    public SavedGame load(long id) {
        SavedGame saved = stored(id);
        if (user.isVisitor() && saved.summary().outcome() == Outcome.UNFINISHED) {
            throw new BadInputException("game " + id + " is not over: finish it first");
        }
        return saved;
    }

    /** Opens the replay of a kept game. */
    public void replay(OpenGames games, long id) {
        games.read(stop -> load(id), saved -> games.replay(gameOf(saved), saved));
    }

    public void review(OpenGames games, long id) {
        games.read(stop -> load(id), saved -> games.review(gameOf(saved), saved));
    }

    /** A game that the same command made goes on as it was. */
    public Opening practise(Action.Practise asked, List<String> path, Stop stop) {
        SavedGame saved = stored(asked.id());
        if (Collections.indexOfSubList(saved.summary().words(), path) == 0) {
            GameStart<?, ?> start = claim(asked.id());
            return (games, show) -> show.accept(games.open(start));
        } else if (saved.summary().outcome() == Outcome.UNFINISHED) {
            throw new BadInputException("game " + asked.id() + " is not over: finish it first");
        }
        Practice practice = practice(gameOf(saved), saved, asked, stop);
        return (games, show) -> show.accept(games.open(practice));
    }

    private static <S, M> Practice practice(Game<S, M> game, SavedGame saved, Action.Practise asked, Stop stop) {
        MatchView<S, M> end =
                saved.restore(game.rules(), () -> Duration.ZERO, stop).view();
        return game.practices().stream()
                .filter(offer -> offer.label().equals(asked.label()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "game " + asked.id() + " has no " + asked.label() + ": see 'parlor history'"))
                .maker()
                .of(end, end.state(), stop);
    }

    /** The game that was played. It reads only the files that were saved with it. */
    public Game<?, ?> gameOf(SavedGame saved) {
        try {
            return catalog.game(saved.summary().words(), new GameFiles.Stored(saved));
        } catch (BadInputException refusal) {
            throw new BadInputException(
                    "the record's 'game' line is wrong (" + refusal.getMessage() + "): copy the record again");
        }
    }

    /** With an id of 0 it goes on as a new game. */
    GameStart<?, ?> continued(long id, SavedGame saved) {
        return new GameStart<>(gameOf(saved), saved.summary().key(), saved.files(), Optional.of(saved), id);
    }

    private SavedGame stored(long id) {
        SavedGame saved = store().readOr(Optional.<SavedGame>empty(), games -> games.load(id))
                .orElseThrow(() -> new BadInputException("there is no game " + id + ": see 'parlor history'"));
        requireGame(id, saved);
        return saved;
    }

    /** A game of another name may be from a newer Parlor, which is no damage. */
    private void requireGame(long id, SavedGame saved) {
        try {
            if (catalog.names().contains(saved.summary().game())) {
                gameOf(saved);
            }
        } catch (BadInputException garbled) {
            throw DamagedRowException.ofGame(id, garbled);
        }
    }

    private PlayerStore store() {
        if (!user.store().keepsGames()) {
            throw new BadInputException("a guest's games are not kept: make a key with ssh-keygen, and come again");
        }
        return user.store();
    }

    private Optional<GameStart<?, ?>> tryClaim(long id) {
        Optional<SavedGame> claimed = store().claim(id);
        claimed.ifPresent(saved -> requireGame(id, saved));
        return claimed.map(saved -> continued(id, saved));
    }
}
