package java.net;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Only a text and its parts: it reaches nothing. */
public final class URI implements Comparable<URI>, java.io.Serializable {
    private static final Pattern PARTS = Pattern.compile("(?s)(?:([^:/?#]*):)?((?://([^/?#]*))?([^?#]*)(?:\\?([^#]*))?)(?:#(.*))?");
    private static final Pattern SERVER = Pattern.compile("(?:([^@]*)@)?([-A-Za-z\\d.]+|\\[[\\p{XDigit}:.]+\\])(?::(\\d{0,9}))?");
    private static final Pattern ILLEGAL = Pattern.compile("[^-\\w.!~*'();/?:@&=+$,%\\u00a1-\\uffff]|%(?!\\p{XDigit}{2})");

    private final String string, scheme, specific, authority, path, query, fragment, userInfo, host;
    private final int port;

    public URI(String text) throws URISyntaxException {
        Matcher parts = PARTS.matcher(string = text);
        parts.matches();
        scheme = parts.group(1);
        specific = parts.group(2);
        if ("".equals(scheme)) throw new URISyntaxException(text, "Expected scheme name", 0);
        if (scheme != null) check(parts, 1, "scheme name", Pattern.compile("^[^A-Za-z]|[^-+.A-Za-z\\d]"));
        if (scheme != null && specific.isEmpty()) throw new URISyntaxException(text, "Expected scheme-specific part", parts.start(2));
        if (specific.equals("//")) throw new URISyntaxException(text, "Expected authority", parts.end(2));
        if (isOpaque()) check(parts, 2, "opaque part", ILLEGAL);
        authority = isOpaque() || "".equals(parts.group(3)) ? null : parts.group(3);
        Matcher server = SERVER.matcher(Objects.toString(authority, ""));
        boolean named = server.matches();
        if (!named) check(parts, 3, "authority", ILLEGAL);
        userInfo = named ? server.group(1) : null;
        host = named ? server.group(2) : null;
        port = named && server.group(3) != null && !server.group(3).isEmpty() ? Integer.parseInt(server.group(3)) : -1;
        path = isOpaque() ? null : check(parts, 4, "path", ILLEGAL);
        query = isOpaque() ? null : check(parts, 5, "query", ILLEGAL);
        fragment = check(parts, 6, "fragment", ILLEGAL);
    }

    private String check(Matcher parts, int group, String name, Pattern illegal) throws URISyntaxException {
        if (parts.group(group) == null) return null;
        Matcher bad = illegal.matcher(group > 4 ? parts.group(group).replaceAll("[\\[\\]]", "-") : parts.group(group));
        if (!bad.find()) return parts.group(group);
        throw new URISyntaxException(string, group > 1 && bad.group().equals("%") ? "Malformed escape pair" : "Illegal character in " + name, parts.start(group) + bad.start());
    }

    public URI(String scheme, String host, String path, String fragment) throws URISyntaxException { this(scheme, host, path, null, fragment); }

    public URI(String scheme, String authority, String path, String query, String fragment) throws URISyntaxException {
        this(join(scheme, authority, quote(path), quote(query), quote(fragment)));
    }

    public URI(String scheme, String userInfo, String host, int port, String path, String query, String fragment) throws URISyntaxException {
        this(scheme, host == null ? null : (userInfo == null ? "" : quote(userInfo) + "@") + host + (port < 0 ? "" : ":" + port), path, query, fragment);
    }

    public static URI create(String text) {
        try {
            return new URI(text);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    static String quote(String part) { return part == null ? null : ILLEGAL.matcher(part).replaceAll(bad -> String.format("%%%02X", (int) bad.group().charAt(0))); }
    private static String unquote(String part) { return part == null ? null : URLDecoder.decode(part.replace("+", "%2B"), StandardCharsets.UTF_8); }
    private static String after(String mark, String part) { return part == null ? "" : mark + part; }

    static String join(String scheme, String authority, String path, String query, String fragment) {
        return (scheme == null ? "" : scheme + ":") + after("//", authority) + after("", path) + after("?", query) + after("#", fragment);
    }

    public boolean isAbsolute() { return scheme != null; }
    public boolean isOpaque() { return scheme != null && !specific.startsWith("/"); }
    public String getScheme() { return scheme; }
    public String getRawSchemeSpecificPart() { return specific; }
    public String getSchemeSpecificPart() { return unquote(specific); }
    public String getRawAuthority() { return authority; }
    public String getAuthority() { return unquote(authority); }
    public String getRawUserInfo() { return userInfo; }
    public String getUserInfo() { return unquote(userInfo); }
    public String getHost() { return host; }
    public int getPort() { return port; }
    public String getRawPath() { return path; }
    public String getPath() { return unquote(path); }
    public String getRawQuery() { return query; }
    public String getQuery() { return unquote(query); }
    public String getRawFragment() { return fragment; }
    public String getFragment() { return unquote(fragment); }

    /** Unlike a file's path, it keeps a last slash, and a ".." above the root. */
    private static String normal(String path) {
        String names = Path.of(path.replaceFirst("^/+", "")).normalize().toString();
        return (path.startsWith("/") ? "/" : "") + names + (path.matches("(.*/)?\\.{0,2}") && !names.isEmpty() && !names.endsWith("..") ? "/" : "");
    }

    public URI normalize() { return isOpaque() || normal(path).equals(path) ? this : create(join(scheme, authority, normal(path), query, fragment)); }
    public URI resolve(String other) { return resolve(create(other)); }

    public URI resolve(URI other) {
        if (isOpaque() || other.isAbsolute()) return other;
        if (other.specific.isEmpty() && other.fragment != null) return create(join(scheme, authority, path, query, other.fragment));
        if (other.authority != null || other.path.startsWith("/")) return create(join(scheme, other.authority != null ? other.authority : authority, other.path, other.query, other.fragment));
        String directory = path.isEmpty() && authority != null && !other.path.isEmpty() ? "/" : path.substring(0, path.lastIndexOf('/') + 1);
        return create(join(scheme, authority, normal(directory + other.path), other.query, other.fragment));
    }

    public URI relativize(URI other) {
        if (isOpaque() || other.isOpaque() || !Objects.equals(scheme, other.scheme) || !Objects.equals(authority, other.authority)) return other;
        String base = normal(path), below = normal(other.path);
        if (!base.equals(below) && !base.endsWith("/")) base += "/";
        return below.startsWith(base) ? create(join(null, null, below.substring(base.length()), other.query, other.fragment)) : other;
    }

    /** The text, without the differences of case that do not count. */
    private String key() { return host == null ? string : join(scheme == null ? null : scheme.toLowerCase(), authority.replace(host, host.toLowerCase()), path, query, fragment); }

    public int compareTo(URI other) { return key().compareTo(other.key()); }
    public boolean equals(Object other) { return other instanceof URI that && compareTo(that) == 0; }
    public int hashCode() { return key().hashCode(); }
    public String toString() { return string; }

    public URL toURL() throws MalformedURLException {
        if (!isAbsolute()) throw new IllegalArgumentException("URI is not absolute");
        return new URL(string);
    }
}
