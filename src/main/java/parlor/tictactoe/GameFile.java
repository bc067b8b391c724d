package parlor.tictactoe;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import parlor.base.BadInputException;
import parlor.base.Words;
import parlor.cli.GameType;
import parlor.cli.InputFiles;
import parlor.option.Invocation;
import parlor.option.Option;
import parlor.option.Options;
import parlor.play.offer.ImportedGame;
import parlor.tictactoe.engine.Pieces;
import parlor.tictactoe.engine.Positions;
import parlor.tictactoe.engine.Rule;
import parlor.tictactoe.engine.TicTacToeRules;
import parlor.tictactoe.format.MoveText;
import parlor.tictactoe.format.WrittenGame;
import parlor.tictactoe.view.PlayerNames;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Graphemes;

/** Reads other programs' games and positions, under the rule that they state or that the options give. */
final class GameFile {
    static final Option<Integer> NUMBER =
            Option.whole("--game", "N", 1, 1_000_000).about("Which game to read, of a file that holds several.");

    private static final int LONGEST_NAME = 20;

    private GameFile() {}

    static GameType.Importer importer() {
        Option<Rule> rule = BoardOptions.RULE.about(
                "The rule of another program's gomoku game: free, exact or renju (default: as its file says).");
        return new GameType.Importer(List.of(rule, NUMBER), GameFile::imported, word -> MoveText.isList(word, 2));
    }

    static Rule rule(WrittenGame game, Options options) {
        return options.find(BoardOptions.RULE)
                .orElseGet(() -> game.possibleRules().get(0));
    }

    /** Whether the word is a move list or a drawing, and no file's name. */
    static boolean isPosition(String word) {
        return word.matches("\\s*+[XOxo.]{3,}+([/\\s].*)?")
                || MoveText.isList(word, 1)
                || (MoveText.begins(word) && !word.matches(".*(/|\\.[a-zA-Z]{2}).*"));
    }

    /** A drawing does not tell the order of its stones, so they are taken in reading order. */
    static WrittenGame position(String text, Rule rule) {
        return MoveText.read(List.of(text))
                .orElseGet(() -> WrittenGame.of(Positions.read(text, TicTacToeRules.GOMOKU_WIN, rule)));
    }

    static WrittenGame positionOrFile(String word, Options options, InputFiles files) {
        if (isPosition(word)) {
            return position(word, options.get(BoardOptions.RULE));
        }
        return files.read(word, AnalyzeCommand.MAX_INPUT, bytes -> {
            WrittenGame game = WrittenGame.read(word, bytes, options.find(NUMBER))
                    .orElseThrow(() -> new BadInputException("it holds no game of gomoku: is it the right file?"));
            game.rules(rule(game, options));
            return game;
        });
    }

    private static Optional<ImportedGame> imported(String fileName, byte[] bytes, Options options) {
        return WrittenGame.read(fileName, bytes, options.find(NUMBER)).map(game -> {
            TicTacToeRules rules = game.rules(rule(game, options));
            Options played = BoardOptions.of(rules);
            if (game.names().stream().anyMatch(name -> !name.isBlank())) {
                played = played.and(names(game));
            }
            Map<String, Options> readings = new LinkedHashMap<>();
            if (!options.hasAny(BoardOptions.RULE) && game.possibleRules().size() > 1) {
                game.possibleRules().forEach(rule -> readings.put(Words.of(rule), BoardOptions.RULE.is(rule)));
            }
            return new ImportedGame(
                    Invocation.of("gomoku").with(played), game.log(rules), "", Optional.empty(), readings);
        });
    }

    /** Names that Parlor would refuse, as two that are the same, are left out. */
    private static Options names(WrittenGame game) {
        String names = game.names().stream()
                .map(name -> Graphemes.first(Columns.harmless(name.replaceAll(", ?", " ")), LONGEST_NAME))
                .collect(Collectors.joining(","));
        try {
            PlayerNames.parse(names, Pieces.STONES);
            return PlayerOptions.NAMES.is(names);
        } catch (BadInputException refused) {
            return Options.NONE;
        }
    }
}
