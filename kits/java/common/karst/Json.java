package karst;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.StringJoiner;

/** A JSON value. Read one as {@code turn.get("view").get("room").asInt()}, and loop over an array. */
public final class Json implements Iterable<Json> {
    private final Object value;

    private Json(Object value) {
        this.value = value;
    }

    /** From keys and values in turn. A value is a string, a number, a boolean, null, a List, a Map or a Json. */
    public static Json object(Object... keysAndValues) {
        Map<Object, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) map.put(keysAndValues[i], keysAndValues[i + 1]);
        return new Json(map);
    }

    public static Json array(Object... items) {
        return new Json(Arrays.asList(items));
    }

    public static Json parse(String text) {
        return new Json(new Parser(text).value());
    }

    public boolean has(String key) {
        return as(Map.class).containsKey(key);
    }

    public Json get(String key) {
        if (!has(key)) throw new NoSuchElementException("no \"" + key + "\" among " + as(Map.class).keySet());
        return wrap(as(Map.class).get(key));
    }

    public Json get(int index) {
        return wrap(as(List.class).get(index));
    }

    public int size() {
        return as(List.class).size();
    }

    @Override
    public Iterator<Json> iterator() {
        List<Json> items = new ArrayList<>();
        for (Object item : as(List.class)) items.add(wrap(item));
        return items.iterator();
    }

    public boolean is(String text) {
        return text.equals(value);
    }

    public boolean isNull() {
        return value == null;
    }

    public boolean asBoolean() {
        return as(Boolean.class);
    }

    public int asInt() {
        return Math.toIntExact(asLong());
    }

    public long asLong() {
        return as(Number.class).longValue();
    }

    public double asDouble() {
        return as(Number.class).doubleValue();
    }

    public String asString() {
        return as(String.class);
    }

    /** As JSON, on one line. */
    @Override
    public String toString() {
        if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
        if (value instanceof Map) {
            StringJoiner members = new StringJoiner(",", "{", "}");
            for (Map.Entry<?, ?> member : ((Map<?, ?>) value).entrySet()) {
                members.add(quote(member.getKey().toString()).concat(":").concat(wrap(member.getValue()).toString()));
            }
            return members.toString();
        }
        if (!(value instanceof Iterable)) return quote(value.toString());
        StringJoiner items = new StringJoiner(",", "[", "]");
        for (Object item : (Iterable<?>) value) items.add(wrap(item).toString());
        return items.toString();
    }

    private static Json wrap(Object value) {
        return value instanceof Json ? (Json) value : new Json(value);
    }

    private <T> T as(Class<T> type) {
        if (type.isInstance(value)) return type.cast(value);
        throw new IllegalStateException(this + " is no " + type.getSimpleName());
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            if (c < ' ' || c == '"' || c == '\\') quoted.append(String.format("\\u%04x", (int) c));
            else quoted.append(c);
        }
        return quoted.append('"').toString();
    }

    /** Trusts its text to be JSON, as Karst wrote it. */
    private static final class Parser {
        private final String text;
        private int at;

        Parser(String text) {
            this.text = text;
        }

        Object value() {
            if (skip('"')) return restOfString();
            if (skip('[')) {
                List<Object> items = new ArrayList<>();
                for (; !skip(']'); skip(',')) items.add(value());
                return items;
            }
            if (skip('{')) {
                Map<Object, Object> members = new LinkedHashMap<>();
                for (; !skip('}'); skip(',')) {
                    Object key = value();
                    skip(':');
                    members.put(key, value());
                }
                return members;
            }
            int start = at;
            while (at < text.length() && ",]} \t\r\n".indexOf(text.charAt(at)) < 0) at++;
            String word = text.substring(start, at);
            if (word.equals("null")) return null;
            if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
            double number = Double.parseDouble(word);
            if (number == (long) number) return (long) number;
            return number;
        }

        private String restOfString() {
            StringBuilder string = new StringBuilder();
            for (char c = text.charAt(at++); c != '"'; c = text.charAt(at++)) {
                if (c != '\\') {
                    string.append(c);
                } else if (text.charAt(at) == 'u') {
                    string.append((char) Integer.parseInt(text.substring(at + 1, at + 5), 16));
                    at += 5;
                } else {
                    string.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text.charAt(at++))));
                }
            }
            return string.toString();
        }

        /** Passes over spaces, and then over the character if it is there. */
        private boolean skip(char expected) {
            while (text.charAt(at) <= ' ') at++;
            if (text.charAt(at) != expected) return false;
            at++;
            return true;
        }
    }
}
