package parlor.app;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import parlor.cli.GameType;
import parlor.katamino.KataminoType;
import parlor.mines.MinesType;
import parlor.snake.SnakeType;
import parlor.tictactoe.TicTacToeType;

/** The games. One that is listed here has a command, a card in the menu, saves, scores and a place in a room. */
public final class GameList {
    private GameList() {}

    /** What declares each game, by the name of its command, in the menu's order. */
    public static Map<String, Supplier<GameType>> all() {
        Map<String, Supplier<GameType>> games = new LinkedHashMap<>();
        games.put("mines", MinesType::type);
        games.put("tictactoe", TicTacToeType::ticTacToe);
        games.put("gomoku", TicTacToeType::gomoku);
        games.put("snake", SnakeType::type);
        games.put("katamino", KataminoType::type);
        return games;
    }
}
