package parlor.ui.draw;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A line of styled text. */
public record Text(List<Span> spans) {
    public static final Text EMPTY = new Text(List.of());

    private static final Span SPACE = new Span(" ", Theme.MUTED);

    public record Span(String text, Style style) {}

    public static Text of(String text) {
        return of(text, Style.PLAIN);
    }

    public static Text of(String text, Style style) {
        return new Text(List.of(new Span(text, style)));
    }

    /** A screen's name, and after it those of the notes that are not empty. */
    public static Text title(String name, String... notes) {
        Text title = of(name, Theme.ACCENT);
        for (String note : notes) {
            if (!note.isEmpty()) {
                title = title.and(" · " + note, Theme.MUTED);
            }
        }
        return title;
    }

    /** A figure for the status line, such as "Score 70". */
    public static Text figure(String label, String value) {
        return pair(label, Theme.MUTED, value, Theme.STRONG);
    }

    /** Two words with a muted space between them. It makes little garbage, since every frame has a dozen of these. */
    public static Text pair(String first, Style firstStyle, String second, Style secondStyle) {
        return new Text(List.of(new Span(first, firstStyle), SPACE, new Span(second, secondStyle)));
    }

    public Text and(String text) {
        return and(text, Style.PLAIN);
    }

    public Text and(String text, Style style) {
        return and(of(text, style));
    }

    public Text and(Text more) {
        Span[] joined = spans.toArray(new Span[spans.size() + more.spans.size()]);
        for (int index = 0; index < more.spans.size(); index++) {
            joined[spans.size() + index] = more.spans.get(index);
        }
        return new Text(Arrays.asList(joined));
    }

    public static Text join(List<Text> parts, String separator) {
        List<Span> joined = new ArrayList<>();
        for (Text part : parts) {
            if (!joined.isEmpty()) {
                joined.add(new Span(separator, Style.PLAIN));
            }
            joined.addAll(part.spans);
        }
        return new Text(joined);
    }

    /** So many columns, filled by the share that is done. */
    public static Text bar(int done, int of, int width) {
        int filled = width * done / Math.max(1, of);
        return of("█".repeat(filled), Theme.ACCENT).and("░".repeat(width - filled), Theme.MUTED);
    }

    public String plain() {
        StringBuilder text = new StringBuilder();
        spans.forEach(span -> text.append(span.text()));
        return text.toString();
    }

    public int width() {
        int width = 0;
        for (Span span : spans) {
            width += Columns.of(span.text());
        }
        return width;
    }

    /** Breaks the text at spaces. A word longer than the width starts a line, and is broken between graphemes. */
    public List<Text> wrap(int width) {
        if (width() <= width) {
            return List.of(this);
        }
        List<Text> lines = new ArrayList<>();
        Text line = EMPTY;
        int used = 0;
        for (Span span : spans) {
            String text = span.text();
            for (int from = 0; from < text.length(); ) {
                String word = text.substring(from, wordEnd(text, from, width));
                from += word.length();
                if (!word.isBlank() && used > 0 && used + Columns.of(word.stripTrailing()) > width) {
                    lines.add(line);
                    line = EMPTY;
                    used = 0;
                }
                line = line.and(word, span.style());
                used += Columns.of(word);
            }
        }
        lines.add(line);
        return lines;
    }

    /** After the next space, or before the grapheme that would make the word too wide. */
    private static int wordEnd(String text, int from, int width) {
        int used = 0;
        for (int at = from; at < text.length(); ) {
            int end = Graphemes.end(text, at);
            if (text.charAt(at) == ' ' && end == at + 1) {
                return end;
            }
            used += Columns.of(text, at, end);
            if (used > width && at > from) {
                return at;
            }
            at = end;
        }
        return text.length();
    }
}
