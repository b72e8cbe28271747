sealed interface Json {}
record Text(String value) implements Json {}
record Num(double value) implements Json {}
record Arr(List<Json> items) implements Json {}
record Obj(SequencedMap<String, Json> members) implements Json {}
enum Word implements Json { TRUE, FALSE, NULL }

Json parse(StreamTokenizer in) throws IOException {
    return switch (in.nextToken()) {
        case '"' -> new Text(in.sval);
        case StreamTokenizer.TT_NUMBER -> new Num(in.nval);
        case StreamTokenizer.TT_WORD -> Word.valueOf(in.sval.toUpperCase());
        case '[' -> {
            var items = new ArrayList<Json>();
            do items.add(parse(in)); while (in.nextToken() == ',');
            yield new Arr(items);
        }
        case '{' -> {
            var members = new LinkedHashMap<String, Json>();
            do {
                if (!(parse(in) instanceof Text(var key)) || in.nextToken() != ':') throw new IOException("bad member at " + in);
                members.put(key, parse(in));
            } while (in.nextToken() == ',');
            yield new Obj(members);
        }
        default -> throw new IOException("unexpected " + in);
    };
}

String print(Json json) {
    return switch (json) {
        case Text(var s) -> '"' + s + '"';
        case Num(var d) when d == Math.rint(d) -> String.valueOf((long) d);
        case Num(var d) -> String.valueOf(d);
        case Word w -> w.name().toLowerCase();
        case Arr(var items) -> items.stream().map(this::print).collect(Collectors.joining(", ", "[", "]"));
        case Obj(var members) -> members.entrySet().stream().map(e -> e.getKey() + ": " + print(e.getValue())).collect(Collectors.joining(",\n")).indent(2).transform(s -> "{\n" + s + "}");
    };
}

void main() {
    for (var source : List.of("{\"id\": 7, \"tags\": [\"a\", null, 2.5], \"owner\": {\"ok\": true}}", "{\"id\" 7}")) {
        try {
            IO.println(print(parse(new StreamTokenizer(new StringReader(source)))));
        } catch (IOException e) {
            IO.println(e.getMessage());
        }
    }
}
