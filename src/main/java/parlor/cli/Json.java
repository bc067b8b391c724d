package parlor.cli;

import com.grack.nanojson.JsonArray;
import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import com.grack.nanojson.JsonWriter;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlor.base.BadInputException;

/** Writes records as JSON, so that a record's declaration is the definition of a command's fields. */
public final class Json {
    /** In one object. The parser recurses, so deep nesting would overflow the stack. */
    private static final int MOST_BRACKETS = 200;

    /** What comes before an object's brace. A title in braces is no object, since it has no quotes. */
    private static final Pattern OBJECT_START = Pattern.compile("(?m)^[\\[,\\h]*+(?=\\{(?:$|[^\"\\n]*+\"))");

    private static final ClassValue<RecordComponent[]> COMPONENTS = new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
            RecordComponent[] components = type.getRecordComponents();
            Stream.of(components).forEach(component -> component.getAccessor().setAccessible(true));
            return components;
        }
    };

    private Json() {}

    /** One line. A component that is null is written as null, and one that is an empty Optional is left out. */
    public static String of(Object value) {
        return JsonWriter.string(plain(value));
    }

    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Collection<?> items) {
            return items.stream().map(Json::plain).toList();
        } else if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> entries = new LinkedHashMap<>();
            map.forEach((key, item) -> entries.put(key, plain(item)));
            return entries;
        } else if (value instanceof Optional<?> present) {
            return plain(present.orElse(null));
        } else if (!(value instanceof Record)) {
            return value;
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        try {
            for (RecordComponent component : COMPONENTS.get(value.getClass())) {
                Object field = component.getAccessor().invoke(value);
                if (!Optional.empty().equals(field)) {
                    fields.put(component.getName(), plain(field));
                }
            }
        } catch (ReflectiveOperationException bug) {
            throw new LinkageError("cannot read " + value.getClass(), bug);
        }
        return fields;
    }

    /** The objects in a text, over any number of lines. Each begins a line or a list, or follows another. */
    public static List<JsonObject> objectsIn(List<String> lines) {
        String text = lines.stream().map(String::strip).collect(Collectors.joining("\n"));
        List<JsonObject> objects = new ArrayList<>();
        Matcher start = OBJECT_START.matcher(text);
        while (start.find()) {
            start.region(readObject(text, start.end(), objects), text.length());
        }
        return objects;
    }

    /** Adds the object that begins here, and returns its end: the first brace at which the parser finds it whole. */
    private static int readObject(String text, int start, List<JsonObject> objects) {
        int brackets = 0;
        for (int at = start; at < text.length() && brackets <= MOST_BRACKETS; at++) {
            char sign = text.charAt(at);
            if (sign == '[' || sign == '{' || sign == '}') {
                brackets++;
            }
            if (sign == '}') {
                try {
                    // A terminal or a mail program may have broken a line in the middle of a string.
                    objects.add(JsonParser.object()
                            .from(text.substring(start, at + 1).replace("\n", "")));
                    return at + 1;
                } catch (JsonParserException notYetWhole) {
                    // That brace closed an inner object, or was in a string.
                }
            }
        }
        throw new BadInputException("the JSON that begins at line "
                + text.substring(0, start + 1).lines().count() + " is not a board: give all that --json printed");
    }

    /** The "rows" of a board that was printed as JSON. */
    public static List<String> rowsOf(JsonObject board) {
        return textOf(board.getArray("rows"));
    }

    /** The "layers" of a board that was printed as JSON, or its "rows" as the only layer. */
    public static List<List<String>> layersOf(JsonObject board) {
        JsonArray layers = board.getArray("layers");
        return layers == null
                ? List.of(rowsOf(board))
                : IntStream.range(0, layers.size())
                        .mapToObj(z -> textOf(layers.getArray(z)))
                        .toList();
    }

    private static List<String> textOf(@Nullable JsonArray rows) {
        if (rows == null || !rows.stream().allMatch(String.class::isInstance)) {
            throw new BadInputException("its JSON has no \"rows\" of text: give a board as --json prints it");
        }
        return rows.stream().map(String.class::cast).toList();
    }

    /** So that a count is written as 12 and not as 12.0. */
    public static Map<String, Number> wholeWherePossible(Map<String, Double> values) {
        Map<String, Number> numbers = new TreeMap<>(values);
        values.forEach((key, value) -> {
            if (value % 1 == 0) {
                numbers.put(key, value.longValue());
            }
        });
        return numbers;
    }
}
