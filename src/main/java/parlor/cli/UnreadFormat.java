package parlor.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import parlor.base.BadInputException;

/**
 * Another program's format that no command reads. A refusal names it, and says what to do instead.
 *
 * @param ending of a file's name
 * @param mark matches the start of a file that can be nothing else
 */
record UnreadFormat(String ending, String mark, String kind, String remedy) {
    private static final int HEAD_BYTES = 1 << 16;
    private static final String NO_MARK = "(?!)";
    private static final String AS_RAWVF = "convert it to .rawvf";
    private static final String AS_MOVES = "give one gomoku game as .sgf or .psq, or as moves such as 'h8 h9 i8'";

    private static final List<UnreadFormat> ALL = List.of(
            new UnreadFormat(".mvf", "\\x11Minesweeper", ".mvf, a Minesweeper Clone video", AS_RAWVF),
            new UnreadFormat(".mvr", NO_MARK, ".mvr, a Minesweeper X video", AS_RAWVF),
            new UnreadFormat(".umf", NO_MARK, ".umf, an early Viennasweeper video", AS_RAWVF),
            new UnreadFormat(".fsvf", NO_MARK, ".fsvf, a FreeSweeper video", AS_RAWVF),
            new UnreadFormat(".evfs", NO_MARK, ".evfs, a set of Metasweeper videos", "save one of them as .evf"),
            new UnreadFormat(".lib", "\\xffRenLib", ".lib, a RenLib library", AS_MOVES),
            new UnreadFormat(".pos", NO_MARK, ".pos, a renju position", AS_MOVES),
            new UnreadFormat(".sav", NO_MARK, ".sav, a game saved by Yixin", AS_MOVES),
            // A Gomocup game names its league after its moves, as in "1,Caro15".
            new UnreadFormat(
                    ".caro",
                    "(?is)(?>.*?Piskvorky).*[\\r\\n]\\d, ?caro",
                    "caro, in which a five that is blocked at both ends does not win",
                    "give a game of freestyle, standard gomoku or renju"),
            new UnreadFormat(".cast", NO_MARK, ".cast, a film of a terminal", "watch it with 'asciinema play'"));

    /** Parses a file. Its name counts only if the parser refuses it, so a good file reads whatever it is called. */
    static <T> T parseOrName(String fileName, byte[] bytes, Function<byte[], T> parser) {
        String head = new String(bytes, 0, Math.min(bytes.length, HEAD_BYTES), ISO_8859_1);
        for (UnreadFormat format : ALL) {
            if (Pattern.compile(format.mark).matcher(head).lookingAt()) {
                throw format.refusal();
            }
        }
        try {
            return parser.apply(bytes);
        } catch (BadInputException refusal) {
            throw ALL.stream()
                    .filter(format -> fileName.toLowerCase(Locale.ROOT).endsWith(format.ending))
                    .findFirst()
                    .map(UnreadFormat::refusal)
                    .orElse(refusal);
        }
    }

    private BadInputException refusal() {
        return new BadInputException("Parlor does not read " + kind + ": " + remedy);
    }
}
