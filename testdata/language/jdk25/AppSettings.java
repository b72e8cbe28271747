record Settings(String host, int port, Duration timeout, List<String> features) {
    static Settings from(Properties p) {
        return new Settings(p.getProperty("host"), Integer.decode(p.getProperty("port")), Duration.parse(p.getProperty("timeout", "PT30S")), List.of(p.getProperty("features", "").split("\\s*,\\s*")));
    }
}

String expand(String template, Map<String, ?> values) {
    var out = new StringBuilder();
    var names = Pattern.compile("\\$\\{(\\w+)(?::([^}]*))?}").matcher(template);
    while (names.find()) names.appendReplacement(out, Matcher.quoteReplacement(Objects.toString(values.get(names.group(1)), names.group(2))));
    return names.appendTail(out).toString();
}

void main() throws IOException {
    var defaults = new Properties();
    defaults.putAll(Map.of("host", "localhost", "port", "80"));
    var properties = new Properties(defaults);
    properties.load(Reader.of("""
            # overrides
            port = 0x1F90
            features: search, \\
                      export
            """));
    var settings = Settings.from(properties);
    IO.println(settings + " " + new TreeSet<>(properties.stringPropertyNames()));
    IO.println(expand("http://${host}:${port}/${path:index.html}", Map.of("host", settings.host(), "port", settings.port())));
    var text = new StringWriter();
    properties.store(text, "saved");
    text.toString().lines().filter(Predicate.not(line -> line.startsWith("#"))).forEach(IO::println);
    IO.println(Optional.ofNullable(System.getenv("APP_SETTINGS_PROFILE")).orElse("dev") + " on Java " + Runtime.version().feature());
}
