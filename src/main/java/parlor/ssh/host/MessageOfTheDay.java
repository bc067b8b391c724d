package parlor.ssh.host;

import parlor.base.BadInputException;
import parlor.base.PlainText;
import parlor.base.Words;
import parlor.cli.InputFiles;
import parlor.ui.draw.Columns;
import parlor.ui.draw.Graphemes;

/** What the host has to say to everyone who comes in. */
final class MessageOfTheDay {
    private static final int LONGEST = 400;
    private static final int MAX_BYTES = 16 * 1024;

    private MessageOfTheDay() {}

    /** The file's lines are joined into one paragraph, which each screen wraps to its own width. */
    static String read(InputFiles files, String name) {
        return files.read(name, MAX_BYTES, bytes -> {
            String text = Columns.harmless(String.join(" ", Words.between(PlainText.of(bytes))));
            if (Graphemes.count(text) > LONGEST) {
                throw new BadInputException("a message of the day is at most " + LONGEST + " characters: shorten it");
            }
            return text;
        });
    }
}
