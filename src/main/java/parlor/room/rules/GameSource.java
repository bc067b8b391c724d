package parlor.room.rules;

import java.util.List;
import java.util.Map;
import parlor.cli.InputFiles;
import parlor.play.Game;
import parlor.play.offer.MatchType;

/** The games that a room has. */
public interface GameSource {
    /** By the name of their game, in the menu's order. */
    Map<String, MatchType> matchTypes();

    /** The game that a command line chooses, from the game's name on. */
    Game<?, ?> game(List<String> words, InputFiles files);
}
