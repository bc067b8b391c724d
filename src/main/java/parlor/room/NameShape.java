package parlor.room;

import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A name as the eye takes it, to tell whether it could pass for another.
 *
 * @param marked its letters, each with the marks that can be told apart
 * @param bare its letters alone
 * @param hasStrayMark whether a mark is foreign to its letter, and so could be taken for any accent or for none
 */
public record NameShape(String marked, String bare, boolean hasStrayMark) {
    /**
     * Characters that look alike in one letter case or the other: Latin, digits, Cyrillic, Greek, Armenian, Cherokee,
     * Lisu, Japanese and Arabic. Some are in two groups, as Greek nu is a v when small and an N when large.
     */
    private static final List<String> GROUPS = List.of(Identity.fold(
                    "aɑаαᎪꓮᴀ bʙвьβᏴᏏꓐ cсϲᏟꓚᴄ dđԁᎠꓓᴅ eеεҽᎬꓰᴇ fϝꓝꜰ gɡɢԍցᏀꓖ hħʜнһηհᎻᏂꓧ ilłɨ1ıɩɪʟǀіӏιᎥᏞꓲꓡ jȷјϳᎫꓙᴊ kĸкκᏦꓗᴋ"
                            + " mмμᎷꓟᴍ nɴпηνոꓠ oø0оοσօᴏꓳ०٥๐ pрρᏢꓑᴘ qԛզ rʀгᎡᏒꓣ sѕտᏚꓢꜱ tŧтτᎢꓔᴛ uυμսꓴᴜ vνѵᏙꓦᴠ wԝѡωᎳꓪᴡ"
                            + " xхχꓫ yʏуүυγᎩꓬ zƶζᏃꓜᴢ 3зʒ 6б гγ лλ пπ фφ 一ー 力カ 口ロ 二ニ 工エ 夕タ 卜ト 八ハ へヘ يیى كک")
            .split(" ", -1));

    /** A bit for each group that a character is in. Every login compares its name with all that are taken. */
    private static final Map<Character, Long> BITS = IntStream.range(0, GROUPS.size())
            .boxed()
            .flatMap(group -> GROUPS.get(group).chars().mapToObj(letter -> Map.entry((char) letter, 1L << group)))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue, (one, other) -> one | other));

    /** What is invisible or easily missed: joiners, variation selectors, the stretching line of Arabic, and dots. */
    private static final Pattern UNSEEN = Pattern.compile(
            "[\\p{Cf}\\u034f\\u17b4\\u17b5\\u180b-\\u180f\\ufe00-\\ufe0f\\x{e0100}-\\x{e01ef}\\u0640\\u0307\\u0323]");

    /** The accents of the Latin, Greek and Cyrillic alphabets, and the voicing marks of Japanese. */
    private static final Set<Integer> ACCENTS = Set.of(
            0x300, 0x301, 0x302, 0x303, 0x304, 0x306, 0x308, 0x309, 0x30a, 0x30b, 0x30c, 0x31b, 0x327, 0x328, 0x3099,
            0x309a);

    private static final Pattern LETTER_WITH_MARKS = Pattern.compile("\\P{M}\\p{M}*");

    public static NameShape of(String name) {
        String seen = UNSEEN.matcher(Normalizer.normalize(Identity.fold(name), Normalizer.Form.NFD))
                .replaceAll("");
        StringBuilder marked = new StringBuilder();
        StringBuilder bare = new StringBuilder();
        boolean hasStrayMark = false;
        for (Matcher found = LETTER_WITH_MARKS.matcher(seen); found.find(); ) {
            int letter = found.group().codePointAt(0);
            marked.appendCodePoint(letter);
            bare.appendCodePoint(letter);
            // A mark that is typed twice is drawn over itself, and the order of marks does not show.
            for (int mark :
                    found.group().codePoints().skip(1).distinct().sorted().toArray()) {
                if (ACCENTS.contains(mark) || UnicodeScript.of(mark) == UnicodeScript.of(letter)) {
                    marked.appendCodePoint(mark);
                } else {
                    hasStrayMark = true;
                }
            }
        }
        return new NameShape(joinPairs(marked), joinPairs(bare), hasStrayMark);
    }

    /** Two letters that look like one become that one. */
    private static String joinPairs(StringBuilder letters) {
        return letters.toString().replace("rn", "m").replace("เเ", "แ");
    }

    public static String refusal(String name) {
        return "The name " + name + " looks like another player's. Use another name.";
    }

    public boolean resembles(NameShape other) {
        return (hasStrayMark || other.hasStrayMark) ? alike(bare, other.bare) : alike(marked, other.marked);
    }

    private static boolean alike(String one, String other) {
        return one.length() == other.length()
                && IntStream.range(0, one.length()).allMatch(at -> alike(one.charAt(at), other.charAt(at)));
    }

    private static boolean alike(char one, char other) {
        return one == other || (BITS.getOrDefault(one, 0L) & BITS.getOrDefault(other, 0L)) != 0;
    }
}
