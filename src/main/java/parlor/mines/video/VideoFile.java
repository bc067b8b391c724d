package parlor.mines.video;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlor.base.BadInputException;
import parlor.base.Words;

/** Reads a video in any of its formats. What a file holds tells which, and failing that its name does. */
public final class VideoFile {
    public static final int MAX_BYTES = 8 << 20;

    private static final int HEAD_BYTES = 1 << 14;
    private static final Pattern ENDING = Pattern.compile("\\.(avf|rmv|evf|rawvf)$", Pattern.CASE_INSENSITIVE);

    private VideoFile() {}

    public static boolean isNamedAsOne(String fileName) {
        return ENDING.matcher(fileName).find();
    }

    /** Nothing if the file is no video. A damaged one is refused, and so is a version that we do not read. */
    public static Optional<VideoGame> read(String fileName, byte[] bytes) {
        return format(fileName, Arrays.copyOf(bytes, Math.min(bytes.length, HEAD_BYTES)))
                .map(format -> {
                    if (bytes.length > MAX_BYTES) {
                        throw new BadInputException("it is larger than the limit of " + Words.count(MAX_BYTES, "byte")
                                + " for a video: is it the right file?");
                    }
                    return ClickPlayer.play(
                            switch (format) {
                                case "avf" -> Avf.read(bytes);
                                case "rmv" -> Rmv.read(bytes);
                                case "evf" -> Evf.read(bytes);
                                default -> Rawvf.read(bytes);
                            });
                });
    }

    private static Optional<String> format(String fileName, byte[] head) {
        Matcher ending = ENDING.matcher(fileName);
        if (Rmv.resembles(head)) {
            return Optional.of("rmv");
        } else if (Avf.resembles(head)) {
            return Optional.of("avf");
        } else if (Rawvf.resembles(head)) {
            return Optional.of("rawvf");
        } else if (ending.find()) {
            return Optional.of(ending.group(1).toLowerCase(Locale.ROOT));
        }
        return Evf.resembles(head) ? Optional.of("evf") : Optional.empty();
    }

    static BadInputException unread(String format) {
        return new BadInputException("Parlor does not read " + format
                + ": give a classic game as .avf, .rmv up to version 2, .evf up to version 4, or .rawvf");
    }
}
